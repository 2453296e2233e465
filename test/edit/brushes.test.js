import { describe, expect, test } from 'vitest';
import { BRUSHES } from '#core/edit/brushes/index.ts';
import { applyDab } from '#core/edit/stroke.ts';
import { rectAt } from '#core/space/rect.ts';
import { readBlock } from '#core/terrain/block.ts';
import { AW_GRID } from '#core/terrain/grid.ts';
import { countGaps, heightRange } from '#core/terrain/summary.ts';
import { cornerHeight, emptyTerrain } from '#core/terrain/terrain.ts';
import { edited, flatTerrain, rowsOf, terrainOf } from '../support/plain-terrain.js';

function brushed(
  terrain,
  brush,
  centre,
  { inverted = false, level = 0, dabs = 1, ...options } = {},
) {
  return edited(terrain, (edit) => {
    for (let dab = 0; dab < dabs; dab++)
      applyDab(edit, { brush, options, inverted, level }, centre);
  });
}

const heightsIn = (terrain, rect) => [...readBlock(terrain, 'heights', rect).values];
const ORIGIN = { x: 0, z: 0 };
const HARD = { strength: 1, falloff: 0 };
const OPEN = emptyTerrain(AW_GRID);

describe('raise', () => {
  test('moves the corner under it most, below zero too', () => {
    const bounds = rectAt(0, 0, 5, 5);
    const raised = brushed(
      flatTerrain(bounds, -10_000),
      'raise',
      { x: 200, z: 200 },
      { size: 400 },
    );
    const others = heightsIn(raised, bounds).toSpliced(12, 1);

    expect(cornerHeight(raised, 2, 2)).toBeGreaterThan(Math.max(...others));
    expect(Math.min(...others)).toBe(-10_000);
  });

  test('lowers by as much when inverted', () => {
    const { max } = heightRange(brushed(OPEN, 'raise', ORIGIN));
    expect(max).toBeGreaterThan(0);
    expect(heightRange(brushed(OPEN, 'raise', ORIGIN, { inverted: true })).min).toBe(-max);
  });

  test('is round on the ground where cells are not square', () => {
    const rows = rowsOf(21, 21, () => 0);
    const terrain = terrainOf(rows, { x0: -10, z0: -10, cellLength: 300 });
    const raised = brushed(terrain, 'raise', ORIGIN, { size: 1500, ...HARD });

    const moved = heightsIn(raised, terrain.grid.bounds).map((height) => height > 0);
    const inside = rowsOf(21, 21, (x, z) => Math.hypot((x - 10) * 100, (z - 10) * 300) < 750);
    expect(moved).toEqual(inside.flat());
  });

  test('moves AW ground with dabs that are each under half a centimetre', () => {
    const gentle = { strength: 0.001 };
    expect(brushed(OPEN, 'raise', ORIGIN, gentle)).toBe(OPEN);

    const height = cornerHeight(brushed(OPEN, 'raise', ORIGIN, { ...gentle, dabs: 20 }), 0, 0);
    expect(height).toBeGreaterThan(0);
    expect(height % 1).toBe(0);
  });

  test('reaches the corners from the middle of a cell, however small it is', () => {
    const raised = brushed(OPEN, 'raise', { x: 500, z: 500 }, { size: 1 });
    expect(Math.min(...heightsIn(raised, rectAt(0, 0, 2, 2)))).toBeGreaterThan(0);
  });
});

describe('smooth', () => {
  const spike = terrainOf([[900]], { open: true, x0: 64 });
  const over = { x: 6400, z: 0 };

  test('leaves no ridge on a page border', () => {
    const smoothed = brushed(spike, 'smooth', over, { size: 600, ...HARD });
    expect(heightsIn(smoothed, rectAt(63, -1, 3, 3))).toEqual(new Array(9).fill(100));
    expect(cornerHeight(smoothed, 62, 0)).toBe(0);
  });

  test('sharpens when inverted', () => {
    const sharpened = brushed(spike, 'smooth', over, { size: 600, inverted: true });
    expect(cornerHeight(sharpened, 64, 0)).toBeGreaterThan(900);
  });

  test('keeps level ground level over an edge, a gap and a hole', () => {
    const rows = rowsOf(6, 6, (column, row) => (column === 2 && row === 2 ? NaN : 500));
    const terrain = terrainOf(rows, { holes: [[3, 0]] });
    expect(brushed(terrain, 'smooth', { x: 100, z: 100 }, { size: 4000, ...HARD })).toBe(terrain);
  });
});

describe('flatten', () => {
  const ramp = terrainOf(rowsOf(3, 2, (column) => column * 100));
  const flattened = (options) =>
    heightsIn(
      brushed(ramp, 'flatten', ORIGIN, { ...HARD, level: 100, ...options }),
      rectAt(0, 0, 3, 1),
    );

  test.each([
    [{}, [100, 100, 100]],
    [{ strength: 0.5 }, [50, 100, 150]],
    [{ mode: 'cut' }, [0, 100, 100]],
    [{ mode: 'fill' }, [100, 100, 200]],
    [{ mode: 'cut', inverted: true }, [100, 100, 200]],
  ])('with %j', (options, expected) => {
    expect(flattened(options)).toEqual(expected);
  });

  test('does nothing with a level that was sampled where there is no ground', () => {
    expect(flattened({ level: NaN })).toEqual([0, 100, 200]);
  });
});

describe.each(Object.keys(BRUSHES))('every brush: %s', (brush) => {
  const rough = (column, row) => (column * 37 + row * row * 91) % 400;

  test('neither fills gaps nor spreads them', () => {
    const rows = rowsOf(6, 6, (column, row) =>
      column === 2 && row === 3 ? NaN : rough(column, row),
    );
    const terrain = terrainOf(rows);
    const next = brushed(terrain, brush, { x: 200, z: 200 }, { size: 900 });

    expect(next).not.toBe(terrain);
    expect(cornerHeight(next, 2, 3)).toBeNaN();
    expect(countGaps(next)).toBe(1);
  });

  test('does the same astride four pages as within one', () => {
    const [within, astride] = [0, -70].map((start) => {
      const terrain = terrainOf(rowsOf(12, 12, rough), { x0: start, z0: start });
      const centre = { x: start * 100 + 550, z: start * 100 + 625 };
      return heightsIn(
        brushed(terrain, brush, centre, { size: 900, dabs: 3 }),
        terrain.grid.bounds,
      );
    });
    expect(astride).toEqual(within);
  });

  test('does nothing off the terrain', () => {
    const terrain = terrainOf(rowsOf(3, 3, rough));
    expect(brushed(terrain, brush, { x: -9000, z: 0 })).toBe(terrain);
  });
});

test('a brush past the limit is refused', () => {
  expect(() => brushed(OPEN, 'raise', ORIGIN, { size: 2_049_000 })).toThrow('2,048 cells');
});
