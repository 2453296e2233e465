import { HOLE } from './cell-word.ts';
import { unsetHeight } from './grid.ts';
import { PAGE_SIZE, pageOf, valueAt, withinPage } from './page.ts';
import { cellWordAt, type Terrain } from './terrain.ts';

const LAST = PAGE_SIZE - 1;

/**
 * Puts the heights of a cell's SE, SW, NE and NW corners into `out`, with a NaN among them if the
 * cell has no ground. Its coordinates must fit in 31 bits.
 */
export function readCorners(terrain: Terrain, cx: number, cz: number, out: Float32Array): void {
  const column = withinPage(cx);
  const row = withinPage(cz);
  const page = terrain.pages.get(pageOf(cx), pageOf(cz));

  if (column === LAST || row === LAST) return readAcrossPages(terrain, cx, cz, out);

  const heights = page?.heights ?? unsetHeight(terrain.grid);
  const se = row * PAGE_SIZE + column;
  if (typeof heights === 'number') {
    out[0] = out[1] = out[2] = out[3] = heights;
  } else {
    out[0] = heights[se];
    out[1] = heights[se + 1];
    out[2] = heights[se + PAGE_SIZE];
    out[3] = heights[se + PAGE_SIZE + 1];
  }
  if (page && page.holes > 0 && valueAt(page.cells, se) === HOLE) out[0] = NaN;
}

/** It does not call `cornerHeight`, whose result would be allocated. */
function readAcrossPages(terrain: Terrain, cx: number, cz: number, out: Float32Array): void {
  for (let corner = 0; corner < 4; corner++) {
    const x = cx + (corner & 1);
    const z = cz + (corner >> 1);
    const heights = terrain.pages.get(pageOf(x), pageOf(z))?.heights ?? unsetHeight(terrain.grid);

    if (typeof heights === 'number') out[corner] = heights;
    else out[corner] = heights[withinPage(z) * PAGE_SIZE + withinPage(x)];
  }
  if (cellWordAt(terrain, cx, cz) === HOLE) out[0] = NaN;
}
