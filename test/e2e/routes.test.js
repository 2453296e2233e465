import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inElectron } from './support/hosts.js';
import { dumpOf } from './support/worlds.js';

/** A wall 30 m high along x = 30 m, from z = 0 to 50 m. Its foot is a cell wider all round. */
const WALL = dumpOf((cx, cz) => (cx === 3 && cz <= 5 ? 30 : 0));

inElectron('routes', (editor) => {
  const card = () => editor.page.getByRole('region', { name: 'Route' }).getByRole('status');
  const button = (name) => editor.page.getByRole('button', { name, exact: true });
  const waitForCard = (text) => expect.poll(() => card().textContent()).toMatch(text);

  test('a route goes round a wall, is exported, and goes out of date', async () => {
    await editor.open(editor.write('wall.txt', WALL));
    await editor.press('Q');
    await editor.type('Pace', '100');
    for (const place of ['10 40', '50 40']) {
      await editor.goTo(place);
      await editor.press('Enter');
    }

    await waitForCard(/^The route is/);
    const length = parseFloat((await card().textContent()).slice('The route is '.length));
    expect(length).toBeGreaterThan(2 * Math.hypot(20, 20));
    expect(length).toBeLessThan(70);
    await button('Walk Again').waitFor();

    await button('Export OBJ…').click();
    await editor.host.chooseSave(editor.path('walkable.obj'));
    const written = await editor.written('Exported', editor.path('walkable.obj'));
    expect(readFileSync(written, 'utf8')).toMatch(/^f \d+ \d+ \d+$/m);

    await editor.viewport.focus();
    await editor.press('Escape');
    await button('Show Walkable Area').click();
    await waitForCard('The tint shows');
    await editor.viewport.focus();
    const pixel = await editor.centre(20, 20);
    const tinted = await editor.drawnColour(pixel);
    await editor.press('V');
    expect(await editor.drawnColour(pixel)).not.toEqual(tinted);

    await editor.press('Q');
    await editor.type('Elevation offset', '2');
    await waitForCard('Out of date');
    await button('Rebuild').click();
    await waitForCard('The tint shows');
  });
});
