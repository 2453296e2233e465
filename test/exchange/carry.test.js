import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withDefaults } from '#core/base/options/schema.ts';
import { applyOperation, OPERATIONS } from '#core/catalog/operations.ts';
import { furnitureOf } from '#core/exchange/carry/furniture.ts';
import { mergeOperation } from '#core/exchange/merge-operation.ts';
import { joinTiles } from '#core/exchange/mosaic/join-tiles.ts';
import { placedWorld } from '#core/exchange/placed-world.ts';
import { floorsAt } from '#core/features/floors/floors.ts';
import { loadObjects } from '#core/features/objects/load.ts';
import { writeObjects } from '#core/features/objects/write-objects.ts';
import { dataOf } from '#core/features/scatter/model-list.ts';
import { readRecipe, writeRecipe } from '#core/stack/recipe-file.ts';
import { placeTerrain } from '#core/terrain/resample/place.ts';
import { PLACE_OPTIONS } from '#core/terrain/resample/place-options.ts';
import { PlacedTerrain } from '#core/terrain/resample/placed-terrain.ts';
import { instanceGroups } from '#core/world/instance-groups.ts';
import { instancesIn } from '#core/world/instances.ts';
import { makeWorld } from '#core/world/world.ts';
import { MODELS } from '../features/objects/furnished.js';
import { noise, read, write } from '../formats/in-memory.js';
import { changed, edit } from '../stack/stacks.js';
import { groundOf, level, SHELTER } from '../support/level.js';
import { expectNear } from '../support/near.js';

const OFFSET = 150;
const shares = noise(800, 100_003).map((value) => value / 100_003);
const POINTS = Array.from({ length: 400 }, (_, at) => [
  1010 + 7900 * shares[2 * at],
  5900 * shares[2 * at + 1] - 1990,
]);

const placing = (world, choices) =>
  new PlacedTerrain(world.terrain, withDefaults(PLACE_OPTIONS, choices));
function imported(world, choices) {
  const placed = placing(world, choices);
  return placedWorld(world, placed, placeTerrain(placed));
}

/** A flip, a turn and a stretch about the level's middle, and then a move. */
function mapOf({ flip, rotate = 0, scale = 1, move = [0, 0] }) {
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((rotate * Math.PI) / 180));
  return (x, z) => {
    const u = (x - 5000) * scale * (flip === 'east-west' ? -1 : 1);
    const v = (z - 1000) * scale * (flip === 'north-south' ? -1 : 1);
    return [5000 + cos * u + sin * v + move[0], 1000 - sin * u + cos * v + move[1]];
  };
}

const heightsOf = (world, [x, z], kind) =>
  floorsAt(world, x, z)
    .filter(({ source }) => source.kind === kind)
    .map(({ height }) => height);

/** The floors of one kind at each mapped point are those at the point itself. */
function expectCarried(before, after, kind, choices, { rise = 0, tolerance = 0.01 } = {}) {
  const { heightScale = 1, lift = 0 } = choices;
  const raised = (height) => (height - OFFSET) * heightScale + lift + OFFSET + rise;
  const expected = POINTS.map((point) => heightsOf(before, point, kind).map(raised));

  expect(expected.flat().length).toBeGreaterThan(5);
  expectNear(
    POINTS.map((point) => heightsOf(after, mapOf(choices)(...point), kind)),
    expected,
    tolerance,
  );
}

const flip = fc.constantFrom('none', 'east-west', 'north-south');
const factor = fc.constantFrom(1, 0.5, 1.7, 3);
const lift = fc.integer({ min: -900, max: 900 });

test('the floors of structures go wherever their land goes', () => {
  const move = fc.tuple(lift, lift);
  const rotate = fc.integer({ min: -360, max: 360 });
  const property = fc.property(
    fc.record({ flip, rotate, scale: factor, heightScale: factor, lift, move }),
    (choices) => expectCarried(level(), imported(level(), choices), 'structure', choices),
  );
  fc.assert(property, { seed: 18, numRuns: 40 });
});

test('so do floor layers, which lose nothing where the corners meet', () => {
  const step = fc.integer({ min: -9, max: 9 }).map((cells) => 400 * cells);
  const rotate = fc.constantFrom(0, 180);
  const property = fc.property(
    fc.record({ flip, rotate, heightScale: factor, lift, move: fc.tuple(step, step) }),
    (choices) => expectCarried(level(), imported(level(), choices), 'layer', choices),
  );
  fc.assert(property, { seed: 18, numRuns: 15 });
});

test.each([{ rotate: 90 }, { rotate: 33, flip: 'east-west' }, { scale: 0.1 }])(
  'a resampled floor layer keeps every floor: %o',
  (choices) => {
    const [before, after] = [level(), imported(level(), choices)];
    const floored = POINTS.filter((point) => heightsOf(before, point, 'layer').length > 0);
    expectNear(
      floored.map((point) => heightsOf(after, mapOf(choices)(...point), 'layer')),
      floored.map((point) => heightsOf(before, point, 'layer')),
      choices.scale ? 120 : 15,
    );
  },
);

test('a mirror leaves one model for its instances, with its normals out', () => {
  const { structures } = imported(level(), { flip: 'east-west' });
  expect(new Set(structures.filter(({ shape }) => !shape).map(({ model }) => model)).size).toBe(1);
  expect([structures[0].model.min.x, structures[0].model.parts[1].finish]).toEqual([
    -340,
    SHELTER.parts[1].finish,
  ]);
});

test.each([
  ['replace', 0],
  ['add', 700],
])('a merge brings them, also from a recipe: %s', (merge, rise) => {
  const choices = { flip: 'north-south', rotate: 180, move: [800, 400], lift: 40 };
  const target = makeWorld(
    groundOf({ x0: -9, z0: -30, x1: 70, z1: 40 }, () => 700),
    { elevationOffset: -50 },
  );
  const operation = mergeOperation(
    placing(level(), choices),
    { merge, feather: 0 },
    furnitureOf(level()),
  );
  const recipe = Buffer.from(writeRecipe(OPERATIONS, [{ label: 'Merge', operation }]));
  const after = applyOperation(target, readRecipe(OPERATIONS, 'a.json', recipe)[0].operation);

  for (const kind of ['structure', 'layer'])
    expectCarried(level(), after, kind, choices, { rise: rise - 200 });
});

test("a live merge's floor layers go where it does, and come and go with it", async () => {
  const placedAt = (choices) =>
    mergeOperation(
      placing(level(), choices),
      { merge: 'replace', feather: 0 },
      furnitureOf(level()),
    );
  const target = makeWorld(
    groundOf({ x0: -9, z0: -30, x1: 70, z1: 40 }, () => 700),
    { elevationOffset: OFFSET },
  );
  const added = applyOperation(target, { kind: 'stack-add', name: 'In', operation: placedAt({}) });
  const named = applyOperation(added, { kind: 'change-layer', id: 1, changes: { name: 'Pier' } });
  const { bytes } = await write(named, 'terrainy');
  const { world } = await read(bytes);

  const choices = { flip: 'east-west', rotate: 90, move: [800, 400], lift: 40 };
  const moved = changed(world, 'In', { operation: placedAt(choices) });
  expectCarried(level(), moved, 'layer', choices);
  expect(moved.floorLayers.map(({ name }) => name)).toEqual(['Pier']);

  const finer = await edit(world, 'resample cell=1 method=exact');
  expectCarried(level(), changed(finer, 'In', { operation: placedAt(choices) }), 'layer', choices);

  const hidden = changed(moved, 'In', { hidden: true });
  const hiddenIn = ({ floorLayers }) => floorLayers.map((floors) => floors.hidden);
  expect([hidden, changed(hidden, 'In', { hidden: false })].map(hiddenIn)).toEqual([
    [true],
    [false],
  ]);
  expect(applyOperation(moved, { kind: 'stack-remove', layer: 'In' }).floorLayers).toEqual([]);

  const flat = applyOperation(moved, { kind: 'stack-flatten' });
  expectCarried(level(), flat, 'layer', choices);
  expect(applyOperation(flat, { kind: 'remove-layer', id: 1 }).floorLayers).toEqual([]);
});

const DUMP = [
  'propdump version 4',
  '7 1 3500  700 0 -1100 200 -120 0 11 2 0 0 shelter.rwx é',
  '7 1 7000 500 -500 350 0 0 0 11 0 0 0 shelter.rwx',
  '',
].join('\r\n');

function furnished() {
  const world = {
    ...level(),
    structures: [],
    objectPath: { folder: '', models: [SHELTER], terrainTextures: [], problems: [] },
  };
  return { ...world, objects: loadObjects(world, 'prop.txt', Buffer.from(DUMP, 'latin1')) };
}

test("a propdump's objects turn with the land, and only their numbers change", () => {
  const choices = { rotate: 90, move: [200, 0], lift: 25 };
  const after = imported(furnished(), choices);

  expectCarried(furnished(), after, 'object', choices);
  expect(Buffer.from(after.objects.dump.bytes).toString('latin1')).toBe(
    DUMP.replace('3500  700 0 -1100', '4200  725 2500 3400').replace(
      '7000 500 -500 350',
      '3700 525 -1000 1250',
    ),
  );
});

test('in a mirror they change sides and lean the other way', () => {
  const { x, yaw, tilt, roll } = imported(furnished(), { flip: 'east-west' }).objects.dump;
  expect([x[0], yaw[0], tilt[0], roll[0]]).toEqual([6500, 1100, 200, 120]);
});

test('scattered things go with their ground', async () => {
  const before = await edit({ ...level(), structures: [] }, 'scatter model=rock spacing=9 seed=1');
  const choices = { flip: 'north-south', lift: 300 };
  const placesIn = (world) =>
    instanceGroups(world).flatMap(({ table }) =>
      Array.from(instancesIn(table), ({ position }) => position),
    );

  expect(placesIn(before).length).toBeGreaterThan(9);
  expectNear(
    placesIn(imported(before, choices)).map(({ x, y, z }) => [x, z, y]),
    placesIn(before).map(({ x, y, z }) => [...mapOf(choices)(x, z), y + 300]),
    5,
  );
});

const scattered = (model, spacing) =>
  applyOperation(
    { ...level(), structures: [], floorLayers: [] },
    {
      kind: 'scatter',
      models: [{ model: dataOf(model), weight: 1 }],
      options: { spacing, seed: 1 },
    },
  );
const allIn = (world) => instanceGroups(world).flatMap(({ table }) => [...instancesIn(table)]);

test('a flip mirrors what is scattered, and its dump names a model of its own', () => {
  const [before, choices] = [scattered(SHELTER, 1500), { flip: 'east-west' }];
  const after = imported(before, choices);
  expectCarried(before, after, 'scatter', choices, { tolerance: 1 });

  const { bytes, newModels } = writeObjects(after, 1);
  expect(Buffer.from(bytes).toString()).not.toContain('shelter.rwx');
  expect(newModels.map(({ min }) => min.x)).toEqual([-SHELTER.max.x]);
  expect(writeObjects(imported(after, choices), 1).newModels).toEqual([]);
});

test('a merge brings any number of things, which go with its layer', async () => {
  const source = scattered(MODELS.bench, 70);
  const count = allIn(source).length;
  expect(count).toBeGreaterThan(5000);

  const choices = { flip: 'east-west', lift: 40 };
  const blend = { merge: 'replace', feather: 0 };
  const operation = mergeOperation(placing(source, choices), blend, furnitureOf(source));
  const target = makeWorld(
    groundOf({ x0: -9, z0: -30, x1: 70, z1: 40 }, () => 700),
    { elevationOffset: OFFSET },
  );
  const live = applyOperation(target, { kind: 'stack-add', name: 'Wood', operation });
  const hidden = (
    await read((await write(changed(live, 'Wood', { hidden: true }), 'terrainy')).bytes)
  ).world;
  const file = { name: 'a', read: async () => ({ world: live, format: 'terrainy', notes: [] }) };

  const wanted = allIn(source).map(({ position: { x, y, z } }) => [
    ...mapOf(choices)(x, z),
    y + 40,
  ]);
  for (const world of [
    applyOperation(target, operation),
    changed(hidden, 'Wood', { hidden: false }),
    applyOperation(live, { kind: 'stack-flatten' }),
    (await joinTiles([file], { options: { corner: [-9, -30] } })).world,
  ]) {
    expectNear(
      allIn(world).map(({ position: { x, y, z } }) => [x, z, y]),
      wanted,
      0.001,
    );
  }
  expect(writeObjects(live, 1).placed).toBe(count);
  expect(allIn(hidden)).toEqual([]);
  expect(allIn(applyOperation(live, { kind: 'stack-remove', layer: 'Wood' }))).toEqual([]);
});

test('a mosaic has what stands on its tiles', async () => {
  const file = {
    name: 'a.terrainy',
    read: async () => ({ world: level(), format: 'terrainy', notes: [] }),
  };
  const { world } = await joinTiles([file], { options: { corner: [15, -20] } });

  for (const kind of ['structure', 'layer'])
    expectCarried(level(), world, kind, { move: [2000, -2000] });
});

test('the entry point, keep-out zones and pins go with their land', () => {
  const world = level();
  const outline = [
    { x: 2000, z: 0 },
    { x: 3000, z: 0 },
    { x: 3000, z: 500 },
  ];
  const keepOuts = [{ name: 'Stage', outline, heights: [100, 400] }];
  const marked = {
    ...world,
    pins: [{ number: 1, x: 2000, z: 0 }],
    settings: { ...world.settings, entryPoint: '1N 2W 0.5a 90', keepOuts },
  };

  const { settings, pins } = imported(marked, { flip: 'east-west', move: [0, 1000], lift: 200 });
  expect(settings.entryPoint).toBe('2N 8W 0.7a 270');
  expect(pins).toEqual([{ number: 1, x: 8000, z: 1000 }]);
  expect(settings.keepOuts[0].outline[2]).toEqual({ x: 7000, z: 1500 });
  expect(settings.keepOuts[0].heights).toEqual([300, 600]);
});
