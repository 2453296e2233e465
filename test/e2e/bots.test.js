import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inElectron } from './support/hosts.js';
import { plateau } from './support/worlds.js';

inElectron('bots', (editor) => {
  const result = () => editor.page.getByRole('status', { name: 'Result' }).innerText();

  /** Whether the marks over the viewport hold an emitter's white. */
  const showsEmitters = () =>
    editor.page.locator('.viewport-marks').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xffffffff);
    });

  test('emitters are previewed over the viewport, and exported', async () => {
    await editor.open(editor.write('plateau.txt', plateau(5)));
    await editor.goTo('30 30');
    await editor.host.menu('Bots', 'Rain and Snow Emitters…');
    await editor.type('Centre', '30, 30');
    await editor.type('Area', '20 km');
    await editor.type('Spacing', '10');
    await expect.poll(result).toContain('past the limit');

    await editor.type('Area', '20x10');
    await editor.type('Altitude', '14');
    await expect.poll(result).toContain('2 emitters');
    await expect.poll(showsEmitters).toBe(true);

    const path = editor.path('rain.csv');
    await editor.page.getByRole('button', { name: 'Export…' }).click();
    await editor.host.chooseSave(path);
    await editor.waitForNotice('Exported rain.csv');
    expect(readFileSync(path, 'utf8')).toBe(
      'x,y,z,fall,seconds,surface\n25,14,30,9,1,terrain\n35,14,30,9,1,terrain\n',
    );

    await editor.press('Escape');
    await expect.poll(showsEmitters).toBe(false);
  });
});
