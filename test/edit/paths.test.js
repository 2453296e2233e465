import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyOperation } from '#core/edit/operation.ts';
import { stationsOf } from '#core/edit/paths/lay-path.ts';
import { heightAt } from '#core/query/height.ts';
import { readBlock } from '#core/terrain/block.ts';
import { HOLE } from '#core/terrain/cell-word.ts';
import { DIAGONAL_RULES } from '#core/terrain/diagonals.ts';
import { countGaps } from '#core/terrain/summary.ts';
import { cellWordAt, cornerHeight } from '#core/terrain/terrain.ts';
import { makeWorld } from '#core/world/world.ts';
import { rowsOf, terrainOf } from '../support/plain-terrain.js';
import { between, forAll } from '../support/random-terrain.js';

const laid = (terrain, path) =>
  applyOperation(makeWorld(terrain), { kind: 'path', ...path }).terrain;
const metres = (...points) => points.map(([x, z]) => ({ x: 100 * x, z: 100 * z }));
const NARROW = { width: 400, shoulders: 400 };

/** Rise over run for each short step of a walk along the centre line, on the finished terrain. */
function gradientsAlong(before, path) {
  const after = laid(before, path);
  const stations = stationsOf(before, path);
  const STEPS = 7;

  return stations.slice(1).flatMap((to, index) => {
    const from = stations[index];
    const run = Math.hypot(to.x - from.x, to.z - from.z) / STEPS;
    const at = (step) =>
      heightAt(
        after,
        from.x + ((to.x - from.x) * step) / STEPS,
        from.z + ((to.z - from.z) * step) / STEPS,
      );
    return Array.from({ length: STEPS }, (_, step) => (at(step + 1) - at(step)) / run);
  });
}

/** Steep hills astride four pages, and paths over them that may double back and cross themselves. */
const journeys = fc
  .record({
    open: fc.boolean(),
    diagonals: fc.constantFrom(...DIAGONAL_RULES),
    cellLength: fc.constantFrom(100, 37, 250),
    phase: between(0, 6),
    width: between(10, 900),
    shoulders: between(0, 900),
    places: fc.uniqueArray(
      fc.tuple(fc.integer({ min: 30, max: 130 }), fc.integer({ min: 30, max: 130 })),
      {
        minLength: 2,
        maxLength: 6,
        selector: String,
      },
    ),
  })
  .map(({ phase, places, width, shoulders, ...grid }) => {
    const hills = (x, z) => 700 * Math.sin(x / 5 + phase) * Math.cos(z / 7) + ((x * z * 37) % 90);
    return {
      terrain: terrainOf(rowsOf(41, 41, hills), { ...grid, x0: 44, z0: 44 }),
      points: places.map(([x, z]) => ({
        x: (44 + x / 4) * 100,
        z: (44 + z / 4) * grid.cellLength,
      })),
      options: { width, shoulders },
    };
  });

describe('a ramp', () => {
  const ground = terrainOf(rowsOf(41, 21, (x) => (x < 20 ? 0 : 900)));
  const ramp = laid(ground, { form: 'ramp', options: NARROW, points: metres([5, 10], [35, 10]) });

  test('is a plane from one end to the other, level across its width', () => {
    for (let cx = 5; cx <= 35; cx++) {
      for (let cz = 8; cz <= 12; cz++)
        expect(cornerHeight(ramp, cx, cz)).toBeCloseTo(30 * (cx - 5), 3);
    }
  });

  test('blends into the ground over its shoulders', () => {
    expect(cornerHeight(ramp, 15, 14)).toBeCloseTo(150, 3);
    expect(cornerHeight(ramp, 15, 16)).toBe(0);
  });
});

describe('a road', () => {
  test('is nowhere steeper than its gradient, on the triangles that are left', () => {
    forAll(
      [journeys, between(0, 0.4)],
      ({ terrain, points, options }, gradient) => {
        const found = gradientsAlong(terrain, {
          form: 'road',
          points,
          options: { ...options, gradient },
        });
        expect(Math.max(...found.map(Math.abs))).toBeLessThanOrEqual(gradient + 1e-7);
      },
      35,
    );
  });

  const slope = terrainOf(rowsOf(61, 61, (x) => 20 * x));
  const road = (points, gradient) =>
    laid(slope, { form: 'road', points, options: { ...NARROW, gradient } });

  test('follows ground that is gentle enough', () => {
    expect(cornerHeight(road(metres([5, 30], [55, 30]), 0.25), 40, 30)).toBeCloseTo(800, 2);
  });

  test('climbs as fast as it may where it cannot reach the ground', () => {
    const cutting = road(metres([5, 30], [55, 30]), 0.1);
    expect(cornerHeight(cutting, 5, 30)).toBeCloseTo(100, -1);
    expect(cornerHeight(cutting, 55, 30)).toBeCloseTo(600, -1);
  });

  test('reaches the top by bends', () => {
    const bends = road(metres([5, 10], [20, 50], [38, 10], [55, 50]), 0.1);
    expect(cornerHeight(bends, 5, 10)).toBeCloseTo(100, -1);
    expect(cornerHeight(bends, 55, 50)).toBeCloseTo(1100, -1);
  });

  test('paints its width, and leaves holes and gaps as they are', () => {
    const rows = rowsOf(31, 21, (x, z) => (x === 20 && z === 10 ? NaN : 0));
    const options = { ...NARROW, texture: 7 };
    const points = metres([3, 10], [27, 10]);
    const painted = laid(terrainOf(rows, { holes: [[8, 10]] }), { form: 'road', options, points });

    expect([7, 8, 9, 10, 11, 12].map((cz) => cellWordAt(painted, 14, cz))).toEqual([
      0, 7, 7, 7, 7, 0,
    ]);
    expect([cellWordAt(painted, 8, 10), countGaps(painted)]).toEqual([HOLE, 1]);
  });
});

describe('a river', () => {
  test('never runs uphill on the triangles that are left, and raises no ground', () => {
    forAll(
      [journeys, between(0, 300), between(0, 0.02)],
      ({ terrain, points, options }, depth, fall) => {
        const path = { form: 'river', points, options: { ...options, depth, fall } };
        expect(Math.max(...gradientsAlong(terrain, path))).toBeLessThan(1e-7);

        const rect = { x0: 44, z0: 44, x1: 85, z1: 85 };
        const [before, after] = [terrain, laid(terrain, path)].map(
          (one) => readBlock(one, 'heights', rect).values,
        );
        expect(after.some((height, index) => height > before[index])).toBe(false);
      },
      35,
    );
  });

  test('flows from its higher end, and cuts through a ridge on the way', () => {
    const ground = terrainOf(
      rowsOf(41, 11, (x) => (x === 20 ? 5000 : Math.abs(x - 20) < 4 ? 200 : 10 * x)),
    );
    const options = { ...NARROW, depth: 50, fall: 0 };
    const river = laid(ground, { form: 'river', options, points: metres([2, 5], [38, 5]) });

    const bed = [38, 30, 20, 10].map((cx) => cornerHeight(river, cx, 5));
    expect(bed).toEqual([330, 250, 150, 50].map((height) => expect.closeTo(height, 0)));
  });
});

test.each([
  [metres([1, 1], [9, 1]), 'point 2 of the path is not on the terrain'],
  [metres([1, 1], [1, 1]), 'two points that are apart'],
  [[], 'two points that are apart'],
])('a path through %j is refused', (points, message) => {
  const terrain = terrainOf(rowsOf(4, 4, () => 0));
  expect(() => laid(terrain, { form: 'road', options: {}, points })).toThrow(message);
});
