import { expect, test } from 'vitest';
import { seededRandom } from '#core/base/math/random.ts';
import { rectAt } from '#core/base/space/rect.ts';
import { vector } from '#core/base/space/vector.ts';
import { pureMix } from '#core/terrain/material-mix.ts';
import { packWater } from '#core/terrain/water-level.ts';
import { materialsAt, standardMaterial } from '#core/world/material.ts';
import { makeWorld } from '#core/world/world.ts';
import { project, zoomOf } from '#renderer/viewport/camera/camera.ts';
import { write } from '../formats/in-memory.js';
import { expectNear } from '../support/near.js';
import { edited, flatTerrain, rowsOf, terrainOf } from '../support/plain-terrain.js';
import { inElectron } from './support/hosts.js';
import { packMix } from '../support/pack-mix.js';

/** The picture's red, green and blue each tell one material's weight. The rest are black. */
const COLOURS = { 0: 0xc0c0c0, 7: 0xc00000, 16: 0x00c000, 31: 0x0000c0, 3: 0, 9: 0, 20: 0 };
const MATERIALS = Object.entries(COLOURS).map(([slot, colour]) => ({
  ...standardMaterial('sand'),
  name: `slot ${slot}`,
  slot: Number(slot),
  colour,
  pattern: null,
}));

inElectron('the surface that is drawn', (editor) => {
  /** Opens a world, looks down on its origin, and gives a way to read the colour at a place. */
  async function lookAt(name, terrain, distance) {
    const world = { ...makeWorld(terrain), materials: MATERIALS };
    await editor.open(editor.write(name, (await write(world, 'terrainy')).bytes));

    const map = { heading: 0, pitch: -Math.PI / 2, isMap: true };
    const camera = { ...map, position: vector(0, distance * zoomOf(map), 0) };
    await editor.page.evaluate((given) => window.terrainyProbe.setCamera(given), camera);
    await editor.settled();

    const view = { ...(await editor.viewport.boundingBox()), camera };
    const colourAt = (x, z) =>
      editor.page.evaluate(
        (pixel) => window.terrainyProbe.exactColour(pixel.x, pixel.y),
        project(view, vector(x, 0, z)),
      );
    return { world, colourAt };
  }

  test('has the weights that are queried, within one level of 255', async () => {
    const random = seededRandom(17);
    const rect = rectAt(-4, -4, 9, 9);
    const values = new Uint32Array(81).map(() =>
      packMix(Array.from({ length: 32 }, (_, slot) => (slot && slot in COLOURS ? random() : 0))),
    );
    const terrain = edited(flatTerrain(rectAt(-8, -8, 17, 17), 0), (edit) =>
      edit.write('materials', { rect, values }),
    );
    const { world, colourAt } = await lookAt('mixes.terrainy', terrain, 2000);
    const whole = await colourAt(650, 0);

    for (let count = 0; count < 24; count++) {
      const [x, z] = [random(), random()].map((share) => 800 * share - 400);
      const found = materialsAt(world, x, z);
      const queried = [7, 16, 31].map(
        (slot) => 255 * (found.find(({ material }) => material.slot === slot)?.weight ?? 0),
      );
      const drawn = (await colourAt(x, z)).map((part, at) => (255 * part) / whole[at]);
      expectNear(drawn, queried, 1);
    }
  });

  test('shows a road and a river of one corner from far off, between the samples', async () => {
    const terrain = edited(flatTerrain(rectAt(-256, -256, 513, 513), 0), (edit) => {
      edit.fill('materials', rectAt(101, -256, 1, 513), pureMix(7));
      edit.fill('heights', rectAt(-101, -256, 1, 513), -100);
      edit.fill('water', rectAt(-102, -256, 3, 513), packWater(-10));
    });
    const { colourAt } = await lookAt('thin.terrainy', terrain, 250_000);
    const [plain, road, river] = [
      await colourAt(0, 0),
      await colourAt(10_100, 3000),
      await colourAt(-10_100, 3000),
    ];

    expect(road[1]).toBeLessThan(0.85 * plain[1]);
    expect(river[0]).toBeLessThan(0.85 * plain[0]);
    expect(river[2] / river[0]).toBeGreaterThan(1.15 * (plain[2] / plain[0]));
  });

  test('has a lake that ends where its level meets the ground', async () => {
    const rows = rowsOf(17, 17, (column) => 100 * (column - 8));
    const terrain = edited(terrainOf(rows, { x0: -8, z0: -8 }), (edit) =>
      edit.fill('water', rectAt(-8, -8, 11, 17), packWater(140)),
    );
    const { colourAt } = await lookAt('lake.terrainy', terrain, 2000);
    const dry = await colourAt(500, 20);

    expectNear(await colourAt(145, 20), dry, 0.002);
    expect((await colourAt(125, 20))[0]).toBeLessThan(0.9 * dry[0]);
    expect((await colourAt(-300, 20))[0]).toBeLessThan(0.5 * dry[0]);
  });
});
