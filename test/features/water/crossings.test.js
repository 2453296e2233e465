import { expect, test } from 'vitest';
import { add, vector } from '#core/base/space/vector.ts';
import { applyOperation, PLAIN_OPERATIONS } from '#core/catalog/operations.ts';
import { placeEmitters } from '#core/features/bots/emitters.ts';
import { floorsAt } from '#core/features/floors/floors.ts';
import { damsIn } from '#core/features/paths/dams.ts';
import { Router } from '#core/features/routes/router.ts';
import { Walker } from '#core/features/walk/walker.ts';
import { planElevdump } from '#core/formats/elevdump/plan.ts';
import { heightAt } from '#core/terrain/query/height.ts';
import { withSettings } from '#core/world/world.ts';
import { read, write } from '../../formats/in-memory.js';
import { changed, edit, typed, withLayers } from '../../stack/stacks.js';
import { landOf, waterIn } from './lands.js';

/** Level land at 50 m, cut from edge to edge by a bed at 47 m with water up to 49 m. */
const PLAIN = landOf(() => 50);
const RIVER = 'river at=0,64 at=128,64 width=6 shoulders=6 depth=3 water=2 fall=0';
const ROAD = 'road at=60,34 at=66,94 width=5 shoulders=4';
const LEVEL_ROAD = `${ROAD} gradient=0.01`;

const groundIn = (world, x, z) => heightAt(world.terrain, 100 * x, 100 * z) / 100;
const [SOUTH, NORTH] = [vector(6000, 5000, 3400), vector(6600, 5000, 9400)];
const routeIn = (world, from = SOUTH) => new Router().route(world, { from, to: NORTH, wade: 50 });

test('a road that fills a river says where, and by how much', async () => {
  const world = await withLayers(PLAIN, { River: RIVER, Road: LEVEL_ROAD });
  const [dam, ...others] = damsIn(world.stack);
  expect([dam.layer.name, others]).toEqual(['Road', []]);
  expect([dam.x, dam.z, dam.height].map((length) => Math.round(length / 100))).toEqual([63, 64, 3]);
  expect(damsIn(changed(world, 'River', { hidden: true }).stack)).toEqual([]);

  const wet = await edit(PLAIN, RIVER);
  const road = await typed(wet, LEVEL_ROAD);
  const { cost } = PLAIN_OPERATIONS.path.forms.find(({ name }) => name === 'road');
  expect(cost(wet, applyOperation(wet, road), road).join()).toMatch(
    /^It dams the water by 3 m at 6/,
  );
});

/** A plain at 50 m with a basin 80 m across, whose floor is at 46 m. Its lake fills it to the brim. */
const BASIN = landOf((x, z) => Math.min(50, Math.max(46, 10 + Math.hypot(x - 64, z - 64))));
const LAKE = 'lake at=64,64';

test.each([
  ['straight across', 'at=4,64 at=124,64', (x) => [x, 64], 124],
  ['aslant', 'at=4,34 at=124,94', (x) => [x, 32 + x / 2], 124],
  ['into its middle', 'at=4,64 at=64,64', (x) => [x, 64], 64],
])('a road that fills a lake is a causeway, within its gradient: %s', async (_, at, on, end) => {
  const world = await withLayers(BASIN, { Lake: LAKE, Road: `road ${at} width=5 gradient=10` });
  for (let x = 4; x < end; x += 0.5) {
    const [here, next] = [on(x), on(x + 0.5)];
    const isOverLake = Math.hypot(here[0] - 64, here[1] - 64) < 39;
    expect(groundIn(world, ...here)).toBeGreaterThan(isOverLake ? 50.45 : 49.99);
    expect(groundIn(world, ...here)).toBeLessThan(50.55);

    const run = Math.hypot(0.5, next[1] - here[1]);
    expect(Math.abs(groundIn(world, ...next) - groundIn(world, ...here))).toBeLessThan(
      0.1001 * run,
    );
  }
  expect([waterIn(world, 64, 64), waterIn(world, 64, 90)]).toEqual([null, 50]);
});

test.each(['fill', 'bridge'])('a road crosses the sea on a causeway: %s', async (crossing) => {
  const bay = withSettings(BASIN, { waterEnabled: true, waterLevel: 5200, elevationOffset: 300 });
  const world = await withLayers(bay, {
    Road: `road at=4,64 at=124,64 width=5 crossing=${crossing}`,
  });
  expect(groundIn(world, 64, 64)).toBeCloseTo(52 - 3 + 0.5, 1);
  for (let x = 4; x <= 124; x++) expect(groundIn(world, x, 64)).toBeGreaterThan(49.45);
});

test('a height that is typed takes a causeway under, and it says for how far', async () => {
  const wet = await edit(BASIN, LAKE);
  const road = await typed(wet, 'road at=4,64 at=64,64 point-height=48 at=124,64 gradient=10');
  const after = applyOperation(wet, road);
  expect(groundIn(after, 64, 64)).toBeCloseTo(48, 2);
  expect(groundIn(after, 30, 64)).toBeCloseTo(50.5, 1);

  // 2 m at 1 in 10 is 20 m each way.
  const { cost } = PLAIN_OPERATIONS.path.forms.find(({ name }) => name === 'road');
  expect(cost(wet, after, road)[0]).toMatch(/^It runs under water for 4[012]/);
});

test('a bridge leaves the bed open, and the walker and a route cross it dry', async () => {
  const world = await withLayers(PLAIN, { River: RIVER, Road: `${ROAD} crossing=bridge` });
  expect([groundIn(world, 63, 64), waterIn(world, 63, 64), damsIn(world.stack)]).toEqual([
    47,
    49,
    [],
  ]);

  const walker = new Walker(world, SOUTH);
  walker.walkTo({ x: 6300, z: 6400 });
  expect(walker.feet.y).toBeCloseTo(4900 + 150, -1);
  expect(walker.walkTo(NORTH)).toBe(true);
  expect((await routeIn(world)).outcome).toBe('arrived');
});

test('a bridge moves, hides and goes with its road, and stays when that is flattened', async () => {
  const world = await withLayers(PLAIN, { River: RIVER, Road: `${ROAD} crossing=bridge` });
  const floorsOver = (one, x) => floorsAt(one, 100 * x, 6400).length;
  const operation = await typed(world, 'road at=90,34 at=90,94 width=5 crossing=bridge');
  const moved = changed(world, 'Road', { operation });
  expect([floorsOver(moved, 63), floorsOver(moved, 90)]).toEqual([1, 2]);

  const hidden = changed(world, 'Road', { hidden: true });
  const shown = changed(hidden, 'Road', { hidden: false });
  expect([floorsOver(hidden, 63), floorsOver(shown, 63)]).toEqual([1, 2]);
  for (const layer of ['Road', 'River']) {
    expect(applyOperation(world, { kind: 'stack-remove', layer }).structures).toEqual([]);
  }

  for (const step of [{ kind: 'stack-flatten' }, { kind: 'stack-merge-down', layer: 'Road' }]) {
    const later = await withLayers(applyOperation(world, step), { A: 'add by=0.1', B: null });
    expect(floorsOver(later, 63)).toBe(2);
  }
});

test('a route cannot cross deep water, but wades a ford', async () => {
  const wet = await edit(PLAIN, RIVER);
  expect((await routeIn(wet)).outcome).toBe('partial');
  const route = await routeIn(wet, vector(6300, 4700, 6400));
  expect(route.reason).toBe('The start is under 2 m of water, and a route wades 0.5 m.');

  const forded = await edit(wet, `${ROAD} crossing=ford`);
  expect(groundIn(forded, 63, 64)).toBeCloseTo(48.7, 1);
  expect([waterIn(forded, 63, 64), (await routeIn(forded)).outcome]).toEqual([49, 'arrived']);
});

test('a walker goes along the bottom, or floats if it swims, and rain ends on the water', async () => {
  const world = await edit(PLAIN, RIVER);
  const middle = { x: 6000, z: 6400 };
  const [sinker, swimmer] = [false, true].map((swims) => {
    const walker = Object.assign(new Walker(world, SOUTH), { swims });
    walker.walkTo(middle);
    return walker;
  });
  expect([sinker.feet.y, sinker.waterDepth, sinker.isSwimming]).toEqual([4700, 200, false]);
  expect([swimmer.feet.y, swimmer.isSwimming]).toEqual([4900 - 0.75 * 170, true]);
  expect([swimmer.walkTo(NORTH), swimmer.feet.y]).toEqual([true, 5000]);

  const [drop] = placeEmitters(world, middle, middle, { altitude: 6000 }).emitters;
  expect([drop.surface, drop.fall]).toEqual(['water', 1100]);
  expect(planElevdump(world, 'a.txt', {}).report.notes.join()).toMatch('has one water level');
});

test('a bridge keeps what was changed by hand when its road changes, and once saved', async () => {
  const world = await withLayers(PLAIN, { River: RIVER, Road: `${ROAD} crossing=bridge` });
  const [{ id, position }] = world.structures;
  const traits = { name: 'Old Bridge', heading: 3, scale: vector(2, 1, 1), hidden: true };
  const edited = [traits, { position: add(position, vector(10, 25, 0)) }].reduce(
    (last, changes) => applyOperation(last, { kind: 'change-structure', id, changes }),
    world,
  );

  const operation = await typed(world, 'road at=90,34 at=90,94 width=5 crossing=bridge');
  const [plain] = changed(world, 'Road', { operation }).structures;
  const reopened = await read((await write(edited, 'terrainy')).bytes);
  const moved = changed(reopened.world, 'Road', { operation });
  const shown = changed(changed(moved, 'Road', { hidden: true }), 'Road', { hidden: false });
  expect(shown.structures).toMatchObject([
    { ...traits, position: add(plain.position, vector(10, 25, 0)) },
  ]);
  expect(() => applyOperation(world, { kind: 'remove-structure', id })).toThrow('hide it');
});
