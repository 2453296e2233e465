import { expect, test } from 'vitest';
import { propdumpOf } from '../features/objects/dumps.js';
import { checkWithAxe } from './support/axe.js';
import { inElectron } from './support/hosts.js';
import { plateau } from './support/worlds.js';

inElectron('the audit', (editor) => {
  const panel = () => editor.page.getByRole('region', { name: 'Audit' });
  const button = (name) => panel().getByRole('button', { name });
  const waitForHeading = (text) =>
    expect.poll(() => panel().getByRole('heading').textContent()).toMatch(text);

  async function clickAt(place, tool) {
    await editor.goTo(place);
    await editor.press(tool, 'Enter');
  }

  test('a pit is dug, found, watched and filled', async () => {
    await editor.open(editor.write('plateau.txt', plateau(0)));
    await clickAt('30 30', 'C');
    await editor.page.keyboard.type('-20');
    await editor.press('Enter', 'Escape');

    await clickAt('60 60', 'Shift+Q');
    await waitForHeading(/^1 trap/);
    await button(/^Trap/).click();
    await button('Watch').waitFor();
    await checkWithAxe(editor.page, 'the findings', '.stage > :not(.view-corner)');

    await editor.goTo('30 30');
    const [red, green] = await editor.drawnColour(await editor.centre(6, -6));
    expect(red).toBeGreaterThan(green);

    await button('Fill Pit').click();
    await waitForHeading(/^(No traps|Nothing found)/);
    expect((await editor.goTo('30 30')).height).toBeGreaterThan(-20);

    await editor.press('Mod+Z');
    await waitForHeading(/^1 trap/);
  });

  test('a notice leaves the legend in sight', async () => {
    await editor.open(editor.write('level.txt', plateau(0)));
    await editor.drop(editor.write('props.txt', propdumpOf([['tree', 0, 0, 0]])));
    await editor.waitForNotice('Opened props.txt: 1 object');
    await clickAt('60 60', 'Shift+Q');

    const legend = await editor.page.getByRole('list', { name: 'Audit legend' }).boundingBox();
    const notice = await editor.page.getByRole('note').boundingBox();
    expect(notice.y + notice.height).toBeLessThan(legend.y);
  });
});
