import { InputError } from '../errors.ts';
import { rectAt } from '../space/rect.ts';
import type { TerrainEdit } from './terrain-edit.ts';

export type Corner = readonly [cx: number, cz: number];

/** Gives each corner the height that `change` makes of its present one. Gaps stay gaps. */
export function changeCorners(
  edit: TerrainEdit,
  corners: readonly Corner[],
  change: (height: number) => number,
): void {
  for (const [cx, cz] of corners) {
    const block = edit.read('heights', rectAt(cx, cz, 1, 1));
    if (Number.isNaN(block.values[0])) continue;

    block.values[0] = change(block.values[0]);
    if (Number.isNaN(block.values[0])) throw new InputError('a height must be a number');
    edit.write('heights', block);
  }
}
