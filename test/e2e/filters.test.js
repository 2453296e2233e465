import { expect, test } from 'vitest';
import { inElectron } from './support/hosts.js';
import { plateau } from './support/worlds.js';

inElectron('filters and presets', (editor) => {
  const heightAtCentre = async () => (await editor.hover(await editor.centre())).height;
  const result = () => editor.page.getByRole('status', { name: 'Result' }).innerText();

  test('a filter previews in the viewport, and is one undo step or none', async () => {
    await editor.open(editor.write('plateau.txt', plateau(5)));
    await editor.goTo('30 30');
    await editor.press('R');

    await editor.host.menu('Terrain', 'Multiply…');
    await editor.type('Factor', '3');
    await expect.poll(heightAtCentre).toBe(15);
    await editor.drag([await editor.centre()]);
    await editor.press('Escape');
    expect([await heightAtCentre(), await editor.isEdited()]).toEqual([5, false]);

    await editor.host.menu('Terrain', 'Add…');
    await editor.type('Amount', '100 km');
    await expect.poll(result).toContain('past the limit');
    await editor.type('Amount', '-2');
    await editor.press('Enter');
    await editor.page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await heightAtCentre()).toBe(3);

    await editor.press('Mod+Z');
    expect([await heightAtCentre(), await editor.isEdited()]).toEqual([5, false]);
  });

  test('New makes a preset on a grid of any size', async () => {
    await editor.open(editor.write('plateau.txt', plateau(5)));
    await editor.press('Mod+N');
    await editor.page.getByRole('radio', { name: 'Hills' }).click();
    await editor.page.getByLabel('Kind').selectOption('bounded grid');
    await editor.page.getByRole('textbox', { name: 'Height range' }).fill('100:120');
    await editor.type('Corners', '41x21');
    await expect.poll(() => editor.host.title()).toContain('Untitled');

    const { height } = await editor.goTo('200 100');
    expect(Math.abs(height - 110)).toBeLessThanOrEqual(10);
    expect((await editor.goTo('201 100')).height).toBeNaN();
  });
});
