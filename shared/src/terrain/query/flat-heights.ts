/** `heightAt` for a terrain that will never change, from a copy of its heights in one array. */
import {
  areaOf,
  cornersOf,
  EMPTY_RECT,
  intersect,
  union,
  widthOf,
  type Rect,
} from '../../base/space/rect.ts';
import { readBlock } from '../block.ts';
import { HOLE } from '../cell-word.ts';
import { PAGE_AREA, PAGE_SIZE, pageRect, valueAt } from '../page.ts';
import type { PlacedPage } from '../page-table.ts';
import type { Terrain } from '../terrain.ts';
import { heightAt } from './height.ts';
import { countPairs, type NumberArray } from './height-batch.ts';

export interface FlatHeights {
  readonly heightAt: (x: number, z: number) => number;
  readonly heightsAt: <Out extends NumberArray>(xzPairs: ArrayLike<number>, out: Out) => Out;
}

/** 4097² and the pages round it: 71 MB. On more, waiting for memory hides what a copy would save. */
const MOST_CORNERS = (33 * PAGE_SIZE + 1) ** 2;

/** A copy of mostly unset or level ground may be this many pages, or four for each detailed one. */
const LEAST_PAGES = 100;

/** The point and its height cross a call here, since fractions as arguments would be allocated. */
const passed = new Float64Array(3);

function askPages(terrain: Terrain): void {
  passed[2] = heightAt(terrain, passed[0], passed[1]);
}

/** Its answers are `heightAt`'s, bit for bit. Null where the copy would take too much memory. */
export function flatHeights(terrain: Terrain): FlatHeights | null {
  const pages = terrain.pages.list();
  const stored = pages.reduce((all, { px, pz }) => union(all, pageRect(px, pz)), EMPTY_RECT);
  const rect = terrain.grid.bounds ?? cornersOf(stored);

  const worthwhile = PAGE_AREA * Math.max(LEAST_PAGES, 4 * terrain.pages.detailed);
  if (areaOf(rect) > Math.min(MOST_CORNERS, worthwhile)) return null;

  const { values } = readBlock(terrain, 'heights', rect);
  for (const placed of pages) if (placed.page.holes > 0) markHoles(values, rect, placed);
  return queriesOver(terrain, rect, values);
}

/** A NaN at a hole's SE corner leaves it, and the three other cells there, to the pages. */
function markHoles(heights: Float32Array, rect: Rect, { px, pz, page }: PlacedPage): void {
  const own = pageRect(px, pz);
  const part = intersect(own, rect);

  for (let cz = part.z0; cz < part.z1; cz++) {
    for (let cx = part.x0; cx < part.x1; cx++) {
      const word = valueAt(page.cells, (cz - own.z0) * PAGE_SIZE + cx - own.x0);
      if (word === HOLE) heights[(cz - rect.z0) * widthOf(rect) + cx - rect.x0] = NaN;
    }
  }
}

/** All that they read is a constant of the closure, which the engine folds into the caller's code. */
function queriesOver(terrain: Terrain, rect: Rect, heights: Float32Array): FlatHeights {
  const { cellWidth, cellLength, diagonals } = terrain.grid;
  const { x0, z0 } = rect;
  const width = widthOf(rect);
  const columns = width - 1;
  const rows = rect.z1 - z0 - 1;
  const alternates = diagonals === 'checkerboard';
  const isInverted = diagonals === 'inverted';
  // V8 never inlines a Set's forEach. With the pages' code inside it, `at` would be too long to inline.
  const terrains = new Set([terrain]);

  // With the sum in `at`, this is `heightInCell`, less the diagonal that the terrain does not have.
  const shareOfTwist = (u: number, v: number, odd: number): number => {
    const beyond = u + v - 1;
    const straight = u + v - Math.abs(u - v);
    const inverted = beyond + Math.abs(beyond);
    if (alternates) return straight * (1 - odd) + inverted * odd;
    return isInverted ? inverted : straight;
  };

  // V8 inlines a function of up to 460 bytes of bytecode, and this has 393.
  const at = (x: number, z: number): number => {
    const gx = x / cellWidth;
    const gz = z / cellLength;

    const column = (gx - x0) | 0;
    const row = (gz - z0) | 0;
    const cx = (column + x0) | 0;
    const cz = (row + z0) | 0;
    const u = gx - cx;
    const v = gz - cz;

    // Rounding or overflow may have named the wrong cell, and the point is then not in it.
    if (column >>> 0 < columns && row >>> 0 < rows && u >= 0 && v >= 0 && u + v < 2) {
      const index = (Math.imul(row, width) + column) | 0;
      const se = heights[index];
      const sw = heights[index + 1];
      const ne = heights[index + width];
      const nw = heights[index + width + 1];

      const share = shareOfTwist(u, v, (cx + cz) & 1);
      const height = se + (sw - se) * u + (ne - se) * v + (se - sw - ne + nw) * (0.5 * share);
      if (height === height) return height;
    }

    passed[0] = x;
    passed[1] = z;
    terrains.forEach(askPages);
    return passed[2];
  };

  return {
    heightAt: at,
    heightsAt(xzPairs, out) {
      const count = countPairs(xzPairs, out);
      for (let index = 0; index < count; index++) {
        out[index] = at(xzPairs[2 * index], xzPairs[2 * index + 1]);
      }
      return out;
    },
  };
}
