import { MAX_CELL } from '../limits.ts';
import { heightInCell, invertedAt } from '../terrain/diagonals.ts';
import { unsetHeight } from '../terrain/grid.ts';
import { PAGE_SIZE, pageOf, withinPage } from '../terrain/page.ts';
import { cornerHeight, type Terrain } from '../terrain/terrain.ts';
import { locateGround } from './locate.ts';

/** In cells. Nothing is set beyond here, and page arithmetic stays within 32 bits up to it. */
const FAR = MAX_CELL + PAGE_SIZE;
const LAST = PAGE_SIZE - 1;

/** The terrain's height at (x, z), without the elevation offset. Centimetres; NaN for no ground. */
export function heightAt(terrain: Terrain, x: number, z: number): number {
  const { grid } = terrain;
  const gx = x / grid.cellWidth;
  const gz = z / grid.cellLength;
  if (!(Math.abs(gx) < FAR && Math.abs(gz) < FAR)) {
    return Number.isFinite(gx) && Number.isFinite(gz) ? unsetHeight(grid) : NaN;
  }

  const cx = Math.floor(gx) | 0;
  const cz = Math.floor(gz) | 0;
  const column = withinPage(cx);
  const row = withinPage(cz);
  const page = terrain.pages.get(pageOf(cx), pageOf(cz));

  // Nearly always, the cell's four corners lie in one page that has no holes.
  if (page !== undefined && page.holes === 0 && column < LAST && row < LAST) {
    const { heights } = page;
    const se = row * PAGE_SIZE + column;
    const height =
      typeof heights === 'number'
        ? heights
        : heightInCell(
            invertedAt(grid.diagonals, cx, cz),
            heights[se],
            heights[se + 1],
            heights[se + PAGE_SIZE],
            heights[se + PAGE_SIZE + 1],
            gx - cx,
            gz - cz,
          );
    if (height === height) return height;
  }
  return heightNearBorders(terrain, gx, gz);
}

function heightNearBorders(terrain: Terrain, gx: number, gz: number): number {
  const cell = locateGround(terrain, gx, gz);
  return cell ? heightOfCell(terrain, cell.cx, cell.cz, cell.u, cell.v) : NaN;
}

/** The height at (u, v) on one cell's triangles, whether or not it is flagged as a hole. */
export function heightOfCell(terrain: Terrain, cx: number, cz: number, u: number, v: number) {
  return heightInCell(
    invertedAt(terrain.grid.diagonals, cx, cz),
    cornerHeight(terrain, cx, cz),
    cornerHeight(terrain, cx + 1, cz),
    cornerHeight(terrain, cx, cz + 1),
    cornerHeight(terrain, cx + 1, cz + 1),
    u,
    v,
  );
}

export type NumberArray = Float64Array | Float32Array | number[];

/** `heightAt` for each pair in `x0, z0, x1, z1, …`, written into `out`. */
export function heightsAt<Out extends NumberArray>(
  terrain: Terrain,
  xzPairs: ArrayLike<number>,
  out: Out,
): Out {
  const count = xzPairs.length / 2;
  if (!Number.isInteger(count)) {
    throw new RangeError(`Expected x, z pairs, but got ${xzPairs.length} numbers.`);
  }
  if (out.length < count && !Array.isArray(out)) {
    throw new RangeError(`Expected room for ${count} heights, but got room for ${out.length}.`);
  }

  for (let index = 0; index < count; index++) {
    out[index] = heightAt(terrain, xzPairs[2 * index], xzPairs[2 * index + 1]);
  }
  return out;
}
