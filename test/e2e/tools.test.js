import { beforeEach, expect, test } from 'vitest';
import { inElectron } from './support/hosts.js';
import { cornerHeights } from './support/project.js';
import { plateau } from './support/worlds.js';

inElectron('the tools', (editor) => {
  beforeEach(async () => {
    await editor.open(editor.write('plateau.txt', plateau(5)));
    await editor.goTo('30 30');
  });

  const strokeAcross = async (options) =>
    editor.drag([await editor.centre(-60, 20), await editor.centre(60, -20)], options);

  test('a stroke is the same from one pointer event as from many', async () => {
    await editor.press('R');
    await strokeAcross({ steps: 1 });
    const fromOne = cornerHeights(await editor.saveAs('one.terrainy'), -8, 16);

    await editor.press('Mod+Z');
    await strokeAcross({ steps: 10 });
    const fromMany = cornerHeights(await editor.saveAs('many.terrainy'), -8, 16);

    expect(Math.max(...fromOne)).toBeGreaterThan(5.5);
    expect(fromMany).toEqual(fromOne);
  });

  test('Shift lowers, and Esc takes back a stroke in progress', async () => {
    const pixel = await editor.centre();
    await editor.press('R');
    await editor.hover(pixel);

    await editor.page.keyboard.down('Shift');
    await editor.page.mouse.down();
    await editor.page.keyboard.up('Shift');
    await expect.poll(() => editor.drawnHeight(pixel)).toBeLessThan(4.9);

    await editor.press('Escape');
    await editor.page.mouse.up();
    expect((await editor.hover(pixel)).height).toBe(5);
    expect(await editor.isEdited()).toBe(false);
  });

  test('a box of corners is nudged by key, and dragged by a handle', async () => {
    await editor.press('C');
    const far = await editor.centre(-110, -70);
    const { x, z } = await editor.hover(far);
    await editor.drag([await editor.centre(), far]);

    const count = ((x - 30) / 10 + 1) * ((z - 30) / 10 + 1);
    expect(count).toBeGreaterThan(3);
    expect(await editor.page.getByRole('status', { name: 'Selection' }).innerText()).toBe(
      `${count} corners selected`,
    );

    await editor.type('Nudge', '25 cm');
    await editor.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown');
    expect((await editor.goTo('30 30')).height).toBe(5.5);
    await editor.drag([await editor.centre(), await editor.centre(0, -30)]);

    const heights = cornerHeights(await editor.saveAs('box.terrainy'), 0, 7);
    const moved = heights.filter((height) => height !== 5);
    expect(moved[0]).toBeGreaterThan(6);
    expect(moved).toEqual(Array(count).fill(moved[0]));
  });

  test('the wheel zooms and a drag orbits, about the point under the pointer', async () => {
    await editor.press('V');
    const [pixel, beside] = [await editor.centre(40, 10), await editor.centre(80, 10)];
    const span = async () => {
      const [b, a] = [await editor.hover(beside), await editor.hover(pixel)];
      return { at: [a.x, a.z], across: a.x - b.x, along: a.z - b.z };
    };
    const before = await span();
    const samePoint = before.at.map((value) => expect.closeTo(value, 1));

    await editor.page.mouse.wheel(0, -300);
    await expect.poll(async () => (await span()).across).toBeLessThan(0.9 * before.across);
    expect((await span()).at).toEqual(samePoint);

    await editor.drag([pixel, beside], { button: 'middle' });
    const after = await span();
    expect(after.at).toEqual(samePoint);
    expect(Math.abs(after.along)).toBeGreaterThan(0.1);
  });

  test('a position is copied in AW notation, and can be pasted to go there', async () => {
    await editor.goTo('-32.5 125');
    await editor.press('Mod+C');
    await editor.waitForNotice('Copied 12.5N 3.25E');

    await editor.goTo('0 0');
    await editor.press('Mod+G', 'Mod+V', 'Enter');
    expect(await editor.inspector()).toMatchObject({ x: -32.5, z: 125 });
  });
});
