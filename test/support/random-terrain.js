import fc from 'fast-check';
import { plainTerrain, rowsOf } from './plain-terrain.js';

/** Checks a property on the same cases every run. */
export function forAll(arbitraries, check, numRuns = 200) {
  const property = fc.property(...arbitraries, (...values) => void check(...values));
  fc.assert(property, { seed: 2008, numRuns });
}

export const whole = (min, max) => fc.noBias(fc.integer({ min, max }));

/** Evenly spread, unlike fc.double, and never a round number: the prime keeps it off every edge. */
export const between = (min, max) =>
  whole(1, 1_000_002).map((step) => min + ((max - min) * step) / 1_000_003);

const SIDE = 7;

// Astride the origin, page borders, sheet borders (pages −1|0 and 15|16) and 30,000 cells out.
const start = fc
  .tuple(fc.constantFrom(0, 64, -64, -192, 1984, 30_016, -30_016), whole(1 - SIDE, 0))
  .map(([border, before]) => border + before);

const cellSize = fc.constantFrom(1000, 100, 250, 10, 33.3, 0.7);
const someCorners = (maxLength) =>
  fc.array(fc.tuple(whole(0, SIDE - 1), whole(0, SIDE - 1)), { maxLength });

/** Small rough terrains of every kind, with holes and, where they are bounded, gaps. */
export const roughTerrain = fc
  .record({
    x0: start,
    z0: start,
    cellWidth: cellSize,
    cellLength: cellSize,
    diagonals: fc.constantFrom('checkerboard', 'straight', 'inverted'),
    open: fc.boolean(),
    heights: fc.array(between(-3000, 3000), { minLength: SIDE ** 2, maxLength: SIDE ** 2 }),
    holes: someCorners(6),
    gaps: someCorners(2),
  })
  .map(({ heights, holes, gaps, ...options }) => {
    const rows = rowsOf(SIDE, SIDE, (column, row) => {
      const height = heights[row * SIDE + column];
      if (options.open) return Math.round(height) + 0;
      return gaps.some(([x, z]) => x === column && z === row) ? NaN : height;
    });
    const cells = holes.map(([column, row]) => [options.x0 + column, options.z0 + row]);
    return plainTerrain(rows, { ...options, holes: cells });
  });

/** In cells from a rough terrain's first corner, reaching a little past it. */
export const offEdges = between(-1.5, SIDE + 0.5);
export const onEdges = whole(-1, SIDE);
export const anywhere = fc.oneof(
  offEdges,
  onEdges,
  whole(-4, 4 * SIDE).map((quarters) => quarters / 4),
);

/** From cells past the first corner to centimetres. */
export function placeIn({ x0, z0, cellWidth, cellLength }, [column, row]) {
  return { x: (x0 + column) * cellWidth, z: (z0 + row) * cellLength };
}
