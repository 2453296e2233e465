import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inElectron } from './support/hosts.js';
import { terrainy } from './support/project.js';
import { dumpOf } from './support/worlds.js';

inElectron('selections and history', (editor) => {
  const button = (name) => editor.page.getByRole('button', { name, exact: true });
  const badge = () => editor.page.getByLabel('Selected area').textContent();
  const steps = () => editor.page.getByRole('list', { name: 'History' }).locator('.clipped');

  test('what is selected, sculpted and pasted by hand replays to the same bytes', async () => {
    const hill = dumpOf((cx, cz) => (cx === 3 && cz === 3 ? 20 : 5));
    const start = editor.write('hill.txt', hill);
    await editor.open(start);
    await editor.goTo('30 30');
    await editor.page.getByRole('tab', { name: 'History' }).click();

    await editor.host.menu('Select', 'Select by Height…');
    await editor.type('Lowest', '4');
    await expect.poll(badge).toBe('Edits are limited to 64 selected corners');
    await expect.poll(() => steps().count()).toBe(2);

    await editor.host.menu('Select', 'Save Selection as Dump…');
    await editor.host.chooseSave(editor.path('part.txt'));
    await editor.waitForNotice('Saved the selection as part.txt');
    expect(readFileSync(editor.path('part.txt'), 'utf8')).toBe(hill);

    await button('Select').click();
    await editor.drag([await editor.centre(-50, 30), await editor.centre(50, -10)]);
    await editor.press('R');
    await editor.drag([await editor.centre()]);

    await editor.press('Mod+C', 'Mod+V', '[');
    await editor.drag([await editor.centre(150, 60)]);
    const done = ['Start', 'Select by Height', 'Select Rectangle', 'Raise', 'Paste'];
    expect(await steps().allTextContents()).toEqual(done);

    await button('Save Recipe…').click();
    await editor.host.chooseSave(editor.path('steps.json'));
    await editor.waitForNotice('Saved 4 steps as steps.json');
    const byHand = readFileSync(await editor.saveAs('by-hand.txt'), 'utf8');

    terrainy(['edit', start, editor.path('replayed.txt'), editor.path('steps.json')]);
    expect(readFileSync(editor.path('replayed.txt'), 'utf8')).toBe(byHand);

    await button('Start').click();
    expect((await editor.goTo('30 30')).height).toBe(20);

    await editor.host.chooseOpen(editor.path('steps.json'), () => button('Apply Recipe…').click());
    await editor.waitForNotice('Applied 4 steps from steps.json');
    expect(await steps().allTextContents()).toEqual(['Start', 'Recipe steps.json']);
    expect(readFileSync(await editor.saveAs('again.txt'), 'utf8')).toBe(byHand);
  });
});
