import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VERSION_1_MAP } from '../formats/version-1-map.js';
import { inElectron } from './support/hosts.js';

inElectron('the server map', (editor) => {
  test('opens in the editor, and the Export dialog writes it again', async () => {
    await editor.open(editor.write('first.tmap', VERSION_1_MAP));
    expect(await editor.goTo('1 1.5')).toMatchObject({ height: 0.055, withOffset: 0.555 });

    await editor.press('Mod+E');
    const dialog = editor.page.getByRole('dialog');
    await dialog.getByLabel('Format', { exact: true }).selectOption('Server map (.tmap)');
    const button = dialog.getByRole('button', { name: 'Export', exact: true });
    await expect.poll(() => button.isEnabled()).toBe(true);
    await button.click();

    const path = editor.path('second.tmap');
    await editor.host.chooseSave(path);
    await editor.written('Exported', path);
    expect(readFileSync(path).includes('"name":"Cellar"')).toBe(true);

    await editor.open(path);
    expect(await editor.goTo('30 6')).toMatchObject({ height: 1.52, withOffset: 2.02 });
  });
});
