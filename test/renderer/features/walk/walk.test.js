import { expect, test } from 'vitest';
import { vector } from '#core/base/space/vector.ts';
import { withSettings } from '#core/world/world.ts';
import { Walk } from '#renderer/features/walk/walk.ts';
import { cursorUnder } from '#renderer/features/walk/walk-cursor.ts';
import { steeringOf } from '#renderer/features/walk/walk-keys.ts';
import { sceneOf, slab } from '../../../features/floors/scenes.js';
import { expectNear, xyz } from '../../../support/near.js';

const WEST = Math.PI / 2;
const world = sceneOf([slab(1002, 2000, 0, 500, { name: 'Hut' })]);

function hold(walk, keys, seconds, now = world) {
  for (let frame = 0; frame < 20 * seconds; frame++) {
    walk.advance(now, steeringOf(new Set(keys)), 1 / 20);
  }
  return walk.status();
}

const start = (heading = WEST) => new Walk(world, vector(0, 0, 0), heading);

test.each([
  [['KeyW'], [300, 0, 0]],
  [['KeyD'], [0, 0, 300]],
  [
    ['KeyS', 'ShiftLeft'],
    [-900, 0, 0],
  ],
  [
    ['ArrowUp', 'ControlLeft'],
    [900, 0, 0],
  ],
  [
    ['ArrowLeft', 'ShiftLeft'],
    [0, 0, -300],
  ],
  [['ArrowLeft'], [0, 0, 0]],
  [
    ['KeyW', 'ControlLeft'],
    [300, 0, 0],
  ],
])('facing west, a second of %s reaches %j', (keys, feet) => {
  expectNear(xyz(hold(start(), keys, 1).feet), feet, 1e-6);
});

test('the inspector follows in whole centimetres, but never into a wall', () => {
  expect(cursorUnder(world, { x: 500.3901, z: -20.71 })).toEqual({ x: 500, z: -21 });
  expect(cursorUnder(world, { x: 1001.9, z: 0 })).toEqual({ x: 1001.9, z: 0 });
});

test('the left arrow turns left', () => {
  expect(hold(start(0), ['ArrowLeft'], 0.5).heading).toBeCloseTo(0.9);
});

test('says why it is blocked until it moves on, and keeps the eye off the wall', () => {
  const walk = start();
  hold(walk, ['KeyW'], 4);

  expect(hold(walk, [], 1).blocked).toBe('a wall of “Hut” is in the way');
  expect(walk.camera().position.x).toBeLessThan(990);
  expect(hold(walk, ['KeyS'], 0.1).blocked).toBeNull();
});

test('flies over a wall, and lands by coming down or by letting go', () => {
  const walk = start();
  expect(hold(walk, ['KeyE', 'KeyW'], 1)).toMatchObject({ doing: 'Flying', feet: { y: 1200 } });
  expect(hold(walk, ['KeyQ'], 1)).toMatchObject({ doing: 'On Hut', feet: { y: 500 } });

  hold(walk, ['KeyE', 'KeyW'], 1);
  walk.toggleFlight();
  expect(hold(walk, [], 0.5).doing).toBe('Falling');
  expect(hold(walk, [], 2)).toMatchObject({ doing: 'On the terrain', feet: { y: 0 } });
});

test('in the third person, a wall behind the walker shortens the view', () => {
  const behind = (x) =>
    Object.assign(new Walk(world, vector(x, 0, 0), -WEST), { isThirdPerson: true });
  expect(behind(0).camera().position.x).toBeGreaterThan(600);
  expectNear(behind(900).camera().position.x, 985, 10);
});

const lifted = (scene, elevationOffset) => withSettings(scene, { elevationOffset });
const deck = (top) => sceneOf([slab(-900, 900, top - 20, top, { name: 'Deck' })]);
const cave = sceneOf([slab(-900, 900, -920, -900, { name: 'Cave', underground: true })]);
const box = sceneOf([slab(-900, 900, 0, 300, { name: 'Box' })]);

test.each([
  ['the ground rises', world, 0, lifted(world, 2000), 2000, 'On the terrain'],
  ['the ground sinks', world, 0, lifted(world, -300), -300, 'On the terrain'],
  ['the ground rises over a cave', cave, 0, lifted(cave, 2000), 2000, 'On the terrain'],
  ['the ground rises over its cave', cave, -900, lifted(cave, 2000), -900, 'On Cave'],
  ['its cave is taken away', cave, -900, world, 0, 'On the terrain'],
  ['its deck is lifted', deck(500), 500, deck(1200), 1200, 'On Deck'],
  ['its deck is buried', deck(500), 500, lifted(deck(500), 800), 800, 'On the terrain'],
  ['a deck is put overhead', world, 0, deck(500), 0, 'On the terrain'],
  ['a box is put round it', world, 0, box, 300, 'On Box'],
])('when %s, the walker has a floor', (_, before, from, after, y, doing) => {
  for (const keys of [[], ['KeyW']]) {
    const walk = new Walk(before, vector(0, from, 0), WEST);
    hold(walk, keys, 0.1, before);
    expect(hold(walk, keys, 1, after)).toMatchObject({ feet: { y }, doing });
    expectNear(walk.camera().position.y, y + 160, 1);
  }
});

test('ground that rises through a flight carries it', () => {
  const walk = start();
  hold(walk, ['KeyE'], 0.5);
  expect(hold(walk, [], 0.1, lifted(world, 2000))).toMatchObject({ feet: { y: 2000 } });
});
