import type { Rows } from '../filters/area.ts';
import type { Progress } from '../filters/filter.ts';
import { makeRows } from './generator.ts';

/** The Catmull-Rom curve through `valueAt(0..last)`, which leaves no creases between samples. */
function curveAt(position: number, last: number, valueAt: (index: number) => number): number {
  const index = Math.floor(position);
  const t = position - index;
  const a = valueAt(Math.max(0, index - 1));
  const b = valueAt(index);
  const c = valueAt(Math.min(last, index + 1));
  const d = valueAt(Math.min(last, index + 2));
  return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** Stretches rows with no gaps smoothly over more corners. The outermost corners stay outermost. */
export function enlarge(rows: Rows, width: number, length: number, progress: Progress): Rows {
  const [lastX, lastZ] = [rows[0].length - 1, rows.length - 1];
  if (lastX === width - 1 && lastZ === length - 1) return rows;

  const line = new Float64Array(lastX + 1);
  const inLine = (x: number) => line[x];

  return makeRows({ width, length }, progress, (row, z) => {
    const down = (z * lastZ) / (length - 1) || 0;
    for (let x = 0; x <= lastX; x++) line[x] = curveAt(down, lastZ, (index) => rows[index][x]);
    for (let x = 0; x < width; x++) row[x] = curveAt((x * lastX) / (width - 1) || 0, lastX, inLine);
  });
}

/** The size of a lattice over the same ground, with at most `most` corners a side. */
export function latticeOver(width: number, length: number, most: number) {
  const step = Math.max(1, (Math.max(width, length) - 1) / (most - 1));
  const count = (corners: number) => Math.ceil((corners - 1) / step - 1e-9) + 1;
  return { width: count(width), length: count(length) };
}
