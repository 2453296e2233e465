import { expect, test } from 'vitest';
import { vector } from '#core/space/vector.ts';
import { steeringOf } from '../../../renderer/walk/walk-mode.ts';
import { Walk } from '../../../renderer/walk/walk.ts';
import { sceneOf, slab } from '../../floors/scenes.js';
import { expectNear, xyz } from '../../support/near.js';

const WEST = Math.PI / 2;
const world = sceneOf([slab(1002, 2000, 0, 500, { name: 'Hut' })]);

function hold(walk, keys, seconds) {
  for (let frame = 0; frame < 20 * seconds; frame++) {
    walk.advance(world, steeringOf(new Set(keys)), 1 / 20);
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
])('facing west, a second of %s reaches %j', (keys, feet) => {
  expectNear(xyz(hold(start(), keys, 1).feet), feet, 1e-6);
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
