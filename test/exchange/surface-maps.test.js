import { decode, encode } from 'fast-png';
import { expect, test } from 'vitest';
import { rectAt } from '#core/base/space/rect.ts';
import { bakeMap } from '#core/exchange/maps/bake.ts';
import { withMeanColours } from '#core/exchange/mean-colours.ts';
import { packWash } from '#core/terrain/wash.ts';
import { standardMaterial } from '#core/world/material.ts';
import { makeWorld } from '#core/world/world.ts';
import { translated } from '../formats/gdal-tools.js';
import { lakeWorld } from '../support/dressed-world.js';
import { expectNear } from '../support/near.js';
import { edited, flatTerrain, rowsOf, terrainOf } from '../support/plain-terrain.js';
import { packMix } from '../support/pack-mix.js';

/** `at` counts from the north-west. */
function baked(world, kind, choices) {
  const { chunks, scale } = bakeMap(world, { kind, choices });
  const { width, data } = decode(Buffer.concat([...chunks()]));
  const at = (column, row) => [...data.subarray(3 * (row * width + column)).subarray(0, 3)];
  return { at, scale };
}

const FLAT = flatTerrain(rectAt(0, 0, 4, 3), 0);
const plain = (colour, slot) => ({ ...standardMaterial('rock'), name: `m${slot}`, colour, slot });

test('the colour map mixes the materials, under any corner colours', () => {
  const terrain = edited(FLAT, (edit) => {
    edit.fill('materials', rectAt(3, 2, 1, 1), packMix([51, 204]));
    edit.fill('colours', rectAt(0, 0, 1, 1), 0xff010203);
  });
  const { at } = baked(
    { ...makeWorld(terrain), materials: [0xc80000, 0x000064].map(plain) },
    'colour',
  );
  expect([at(0, 0), at(1, 0), at(3, 2)]).toEqual([
    [40, 0, 80],
    [200, 0, 0],
    [1, 2, 3],
  ]);
});

test('with no materials, level ground is green and a cliff is grey', () => {
  const terrain = terrainOf(rowsOf(9, 3, (column) => 200 * Math.max(0, column - 4)));
  const { at } = baked(makeWorld(terrain), 'colour');
  const greenness = ([red, green]) => green - red;

  expect(greenness(at(7, 1))).toBeGreaterThan(15);
  expect(greenness(at(2, 1))).toBeLessThan(0);
});

test("a material's image gives its mean, as a PNG or a JPEG", async (context) => {
  const data = Uint8Array.from(rowsOf(16, 16, (column) => [column < 8 ? 40 : 200, 90, 30]).flat(2));
  const png = encode({ width: 16, height: 16, data, channels: 3 });

  for (const colour of [png, translated(context, { 'in.png': png }, '-of JPEG')]) {
    const materials = [{ ...plain(0, 0), images: { colour } }];
    const world = await withMeanColours({ ...makeWorld(FLAT), materials });
    expectNear(baked(world, 'colour').at(0, 0), [120, 90, 30], 2);
  }
});

test('wear and deposit are on the scale that is stated', () => {
  const terrain = edited(FLAT, (edit) =>
    edit.fill('wash', rectAt(3, 2, 1, 1), packWash(1, 255, 63)),
  );
  const world = makeWorld(terrain);
  const wear = baked(world, 'wear');

  expect(wear.scale).toBe('Black is none, and white is 2.6 m or more, in even steps.');
  expect([wear.at(0, 0)[0], wear.at(1, 0)[0]]).toEqual([Math.round((255 * 255) / 260), 0]);
  expect(baked(world, 'deposit', { whiteDepth: 255 }).at(0, 0)).toEqual([63, 63, 63]);
  expect(baked(makeWorld(FLAT), 'wear').scale).toContain('erosion has left no wear');
});

test('land that was never eroded has the flow of its drainage', () => {
  // A valley that falls to the south, with sides so steep that they all drain to its floor.
  const terrain = terrainOf(rowsOf(9, 20, (column, row) => 500 * Math.abs(column - 4) + 10 * row));
  const { at, scale } = baked(makeWorld(terrain), 'flow');

  expect(scale).toMatch(
    /^Black is one cell's 1 m² drained, and white is 1\d0 m².* its drainage\.$/,
  );
  expect(at(4, 18)[0]).toBeGreaterThan(240);
  expect(at(4, 5)[0]).toBeLessThan(at(4, 18)[0]);
  expect(at(1, 10)[0]).toBeLessThan(60);
});

test('a ridge is light, a hollow dark and a plane mid grey', () => {
  const heights = [0, 100, 200, 300, 400, 500, 400, 300, 400, 500];
  const world = makeWorld(terrainOf(rowsOf(10, 5, (column) => heights[column])));
  const { at } = baked(world, 'curvature', { whiteBend: 45 });
  expect([4, 2, 7].map((column) => at(column, 2)[0])).toEqual([255, 1, 128]);
});

test('the lit maps show materials and lakes, unless told otherwise', () => {
  const world = {
    ...lakeWorld(),
    materials: lakeWorld().materials.map((one) => ({ ...one, colour: 0xff0000 })),
  };
  const lead = (pixel) => pixel.indexOf(Math.max(...pixel));
  const picture = { pixels: 87, contours: 0, hideGrid: true, hideScale: true };
  const [light, drawn] = [baked(world, 'light'), baked(world, 'picture', picture)];

  expect([light.at(26, 16), light.at(30, 25)].map(lead)).toEqual([2, 0]);
  expect([drawn.at(52, 48), drawn.at(60, 75)].map(lead)).toEqual([2, 0]);

  const bare = { ...world, settings: { ...world.settings, baseColour: 'diffuse' } };
  expect(new Set(baked(bare, 'light').at(26, 16)).size).toBe(1);
});
