import { expect, test } from 'vitest';
import { withDefaults } from '#core/base/options/schema.ts';
import { rectAt } from '#core/base/space/rect.ts';
import { applyOperation, OPERATIONS } from '#core/catalog/operations.ts';
import { keepingLook } from '#core/catalog/starting-rules.ts';
import { furnitureOf } from '#core/exchange/carry/furniture.ts';
import { mergeOperation } from '#core/exchange/merge-operation.ts';
import { alignByPlace } from '#core/exchange/mosaic/align.ts';
import { joinTiles } from '#core/exchange/mosaic/join-tiles.ts';
import { copyClip } from '#core/features/select/clip.ts';
import { PASTE_OPTIONS } from '#core/features/select/paste.ts';
import { readRecipe, writeRecipe } from '#core/stack/recipe-file.ts';
import { HOLE, textureOf } from '#core/terrain/cell-word.ts';
import { PLACE_OPTIONS } from '#core/terrain/resample/place-options.ts';
import { PlacedTerrain } from '#core/terrain/resample/placed-terrain.ts';
import { cellWordAt, cornerColour } from '#core/terrain/terrain.ts';
import { UNSTATED_SYSTEM } from '#core/world/geo-place.ts';
import { materialsAt } from '#core/world/material.ts';
import { waterAt } from '#core/world/water.ts';
import { groundAt, makeWorld } from '#core/world/world.ts';
import { read, write } from '../formats/in-memory.js';
import { changed, edit, withLayers } from '../stack/stacks.js';
import { groundOf, RED_AND_BLUE } from '../support/level.js';
import { edited, terrainOf } from '../support/plain-terrain.js';

const edits = (world, ...steps) => steps.reduce(async (at, words) => edit(await at, words), world);
const square = (from, to) => ({ x0: from, z0: from, x1: to + 1, z1: to + 1 });
const plain = (metres, settings) =>
  makeWorld(
    groundOf(square(0, 140), () => 100 * metres, 100),
    settings,
  );

/**
 * 40 m square, at 10 m. A cone of radius 8 m goes down to 2 m at 12,14, and holds water to 7 m, whose
 * shore is so 5 m out. A shelf at 13 m, where x is 30 m or more, is "clay". The rest is sand.
 */
function heightOf(x, z) {
  return x >= 3000 ? 1300 : Math.min(1000, 200 + Math.hypot(x - 1200, z - 1400));
}
const SOURCE = applyOperation(
  await edits(
    makeWorld(groundOf(square(0, 40), heightOf, 100)),
    'add-material name=sand',
    'add-material name=unused',
    'add-material name=clay colour=aa5522 texture=40',
    'material name=clay min-height=12',
    'lake at=12,14 level=7',
  ),
  { kind: 'set-material', name: 'clay', images: { colour: RED_AND_BLUE.bytes } },
);

function merging({ merge = 'replace', feather = 0, ...choices } = {}, source = SOURCE) {
  const placement = withDefaults(PLACE_OPTIONS, { move: [5000, 5000], ...choices });
  const placed = new PlacedTerrain(source.terrain, placement);
  return mergeOperation(placed, { merge, feather }, furnitureOf(source));
}
const asLayer = (operation, below) => ({ kind: 'stack-add', name: 'Import', operation, below });

const namesIn = (world) => world.materials.map(({ name }) => name);
const mixAt = (world, x, z) =>
  Object.fromEntries(
    materialsAt(world, 100 * x, 100 * z).map(({ material, weight }) => [
      material.name,
      Number(weight.toFixed(2)),
    ]),
  );
function levelAt(world, x, z) {
  const level = waterAt(world, 100 * x, 100 * z);
  return level && Math.round(level) / 100;
}

/** `to` takes the source's metres to the world's. */
function expectBrought(world, to = (x, z) => [x + 50, z + 50], level = 7) {
  expect([mixAt(world, ...to(35, 20)), mixAt(world, ...to(22, 30))]).toEqual([
    { clay: 1 },
    { sand: 1 },
  ]);
  for (let turn = 0; turn < 6.28; turn += 0.3) {
    const out = (metres) => to(12 + metres * Math.cos(turn), 14 + metres * Math.sin(turn));
    const levels = [0, 4.7, 5.1].map((metres) => levelAt(world, ...out(metres)));
    expect(levels).toEqual([level, level, null]);
  }
}

const ROCKY = await edits(plain(20), 'add-material name=rock', 'add-material name=Clay');

test.each([
  [{}],
  [{ flip: 'east-west', lift: -150 }],
  [{ rotate: 90, heightScale: 2, lift: 30 }],
  [{ flip: 'north-south', rotate: 37, scale: 1.5, move: [4530, 4810] }],
])('materials and water go where their ground does: %j', (choices) => {
  const { flip, rotate = 0, scale = 1, heightScale = 1, lift = 0, move = [5000, 5000] } = choices;
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((rotate * Math.PI) / 180));
  function to(x, z) {
    const u = (x - 20) * scale * (flip === 'east-west' ? -1 : 1);
    const v = (z - 20) * scale * (flip === 'north-south' ? -1 : 1);
    return [20 + cos * u + sin * v + move[0] / 100, 20 - sin * u + cos * v + move[1] / 100];
  }

  const world = applyOperation(plain(20, { elevationOffset: 300 }), merging(choices));
  expectBrought(world, to, 7 * heightScale + lift / 100 + 3);
  expect([namesIn(world), mixAt(world, 5, 5)]).toEqual([['grass', 'sand', 'clay'], { grass: 1 }]);
  expect(world.materials[2]).toMatchObject({
    colour: 0xaa5522,
    images: { colour: RED_AND_BLUE.bytes },
  });
});

test("a namesake keeps the world's look, and only too many names are refused", async () => {
  const world = applyOperation(ROCKY, merging());
  expect(world.materials.slice(0, 2)).toEqual(ROCKY.materials);
  expect([namesIn(world), mixAt(world, 85, 70)]).toEqual([['rock', 'Clay', 'sand'], { Clay: 1 }]);

  const more = Array.from({ length: 29 }, (_, at) => `add-material name=m${at}`);
  const nearlyFull = await edits(ROCKY, ...more);
  expect(applyOperation(nearlyFull, merging()).materials).toHaveLength(32);

  const full = await edit(nearlyFull, 'add-material name=last');
  for (const step of [merging(), asLayer(merging())])
    expect(() => applyOperation(full, step)).toThrow(/with .sand. there would be 33 materials/);
});

test.each([
  // The ground's height, the mode, then what lies on the lake's middle, on the sand and on the shelf.
  [4, 'higher', 7, 'sand', 'clay'],
  [11, 'higher', null, 'grass', 'clay'],
  [11, 'lower', 7, 'sand', 'grass'],
  [1, 'lower', null, 'grass', 'grass'],
  [20, 'add', 27, 'sand', 'clay'],
])('on ground at %d m, %s brings what lies where the source counts', (ground, merge, ...wanted) => {
  const world = applyOperation(plain(ground), merging({ merge }));
  const found = [mixAt(world, 72, 80), mixAt(world, 85, 70)].flatMap(Object.keys);
  expect([levelAt(world, 62, 64), ...found]).toEqual(wanted);
});

test('a feather fades materials, and water does not hang over the ground that it lowers', () => {
  const world = applyOperation(plain(-50), merging({ feather: 2000 }));
  expect(mixAt(world, 70, 60)).toEqual({ grass: 0.5, sand: 0.5 });

  // 10 m in from the edge, the source has half its weight, and its lake is 3 m deep.
  expect(waterAt(world, 6000, 6400) - groundAt(world, 6000, 6400)).toBeCloseTo(150, 2);
  expect(levelAt(applyOperation(plain(8), merging({ feather: 2000 })), 60, 64)).toBe(7);
});

test("replacing takes away the world's water there, and leaves it a shore", async () => {
  const basin = groundOf(square(0, 140), (x, z) => (x % 14_000 && z % 14_000 ? 0 : 2000), 100);
  const world = applyOperation(await edit(makeWorld(basin), 'lake at=9,9 level=9'), merging());
  expectBrought(world);

  // The ground climbs 10 m in the last cell.
  expect([49, 49.8, 49.95].map((x) => levelAt(world, x, 70))).toEqual([9, 9, null]);
});

test("an Active Worlds terrain's cells get the materials' textures", () => {
  const world = applyOperation(makeWorld(terrainOf([[0]], { open: true })), merging());
  expectBrought(world);
  const textures = [85, 72].map((cx) => textureOf(cellWordAt(world.terrain, cx, 80)));
  expect(textures).toEqual([40, 1]);
});

test('a recipe holds them', () => {
  const text = writeRecipe(OPERATIONS, [{ label: 'Merge', operation: merging() }]);
  const [{ operation }] = readRecipe(OPERATIONS, 'a.json', Buffer.from(text));
  expectBrought(applyOperation(plain(20), operation));
});

test("the world's rules do not cover them, whether it is a layer or not", async () => {
  const ruled = await withLayers(plain(20), { Snow: 'material name=snow' });
  const live = applyOperation(ruled, asLayer(merging(), 'Snow'));
  for (const world of [live, applyOperation(ruled, merging())]) {
    expectBrought(world);
    expect(mixAt(world, 5, 5)).toEqual({ snow: 1 });
  }
  for (const change of [{ painted: 'nothing' }, { hidden: true }])
    expect(mixAt(changed(live, 'Import', change), 85, 70)).toEqual({ snow: 1 });
});

test("the editor keeps a world's automatic look round them", () => {
  const cliff = makeWorld(groundOf(square(0, 140), (x) => 3 * Math.min(x, 2000), 100));
  const world = applyOperation(cliff, keepingLook(cliff, asLayer(merging())));
  expectBrought(world);
  expect(mixAt(world, 10, 10)).toEqual({ rock: 1 });
});

test('a saved layer moves with them, and follows the list of materials', async () => {
  const { bytes } = await write(applyOperation(plain(20), asLayer(merging())), 'terrainy');
  const { world } = await read(bytes);
  expectBrought(world);

  function moved(from) {
    const { operation } = from.stack.layers[0].live;
    const placement = { ...operation.placement, move: [9500, 0] };
    return changed(from, 'Import', { operation: { ...operation, placement } });
  }
  expectBrought(moved(world), (x, z) => [x + 95, z]);
  expect([levelAt(moved(world), 62, 64), mixAt(moved(world), 85, 70)]).toEqual([
    null,
    { grass: 1 },
  ]);

  const after = (operation) => moved(applyOperation(world, operation));
  const found = [
    after({ kind: 'rename-material', name: 'clay', to: 'brick' }),
    after({ kind: 'remove-material', name: 'clay' }),
    after({ kind: 'remove-material', name: 'grass' }),
  ].map((each) => [namesIn(each).join(), mixAt(each, 130, 20)]);
  expect(found).toEqual([
    ['grass,sand,brick', { brick: 1 }],
    ['grass,sand', { grass: 1 }],
    ['sand,clay', { clay: 1 }],
  ]);
});

/** With its corner 0,0 at this place on a map in metres, whose x runs as ours does. */
const onMap = (world, x, z) => ({
  ...world,
  place: { system: UNSTATED_SYSTEM, transform: [-x, -0.01, 0, z, 0, 0.01], heightUnit: 1 },
});

test.each([
  ['on the same corners', 50],
  ['between them', 50.4],
])('by its place on a map, %s, it brings them', async (_, x) => {
  const target = onMap(plain(20), 0, 0);
  const { terrain, furniture } = await alignByPlace(onMap(SOURCE, x, 50), target);
  const placed = new PlacedTerrain(terrain, withDefaults(PLACE_OPTIONS));
  const operation = mergeOperation(placed, { merge: 'replace', feather: 0 }, furniture);
  expectBrought(applyOperation(target, operation), (u, v) => [u + x, v + 50]);
});

test.each([
  ['on the same corners', 140],
  ['between them', 139.6],
])('tiles %s keep what lies on them', async (_, x) => {
  const rock = await edit(plain(20), 'add-material name=rock');
  const terrain = edited(SOURCE.terrain, (change) => {
    change.fill('cells', rectAt(20, 4, 3, 3), HOLE);
    change.fill('colours', rectAt(20, 9, 3, 3), 0xff102030);
  });
  const tiles = {
    a: onMap(plain(10), 0, 0),
    b: onMap({ ...SOURCE, terrain }, x, 0),
    c: onMap(rock, 0, 140),
  };
  const files = Object.entries(tiles).map(([name, world]) => ({
    name,
    read: async () => ({ world, format: 'terrainy', notes: [] }),
  }));
  const { world } = await joinTiles(files, { options: { corner: [0, 0] } });

  expectBrought(world, (u, v) => [u + x, v]);
  expect([mixAt(world, 70, 70), mixAt(world, 70, 200)]).toEqual([{ grass: 1 }, { rock: 1 }]);
  expect([21.5, 24.5].map((u) => groundAt(world, 100 * (u + x), 550))).toEqual([NaN, 1000]);
  expect(cornerColour(world.terrain, 161, 10)).toBe(0xff102030);
  expect(namesIn(world).sort()).toEqual(['clay', 'grass', 'rock', 'sand', 'unused']);
});

test("a copy that is pasted into another world brings its materials' images", () => {
  const paste = { clip: copyClip(SOURCE), at: { x: 7000, z: 7000 }, turns: 0, mirrored: false };
  const world = applyOperation(plain(20), {
    kind: 'paste',
    ...paste,
    ...withDefaults(PASTE_OPTIONS),
  });
  const [{ material }] = materialsAt(world, 8500, 7000);
  expect(material).toMatchObject({ name: 'clay', images: { colour: RED_AND_BLUE.bytes } });
});
