import { InputError } from '../base/errors.ts';
import { checkCornerCount, MAX_CELL, MAX_CELL_SIZE, MIN_CELL_SIZE } from '../base/space/limits.ts';
import { lengthOf, rectAt, widthOf, type Rect } from '../base/space/rect.ts';
import { formatMetres, formatInteger } from '../base/space/units.ts';
import type { DiagonalRule } from './diagonals.ts';

export interface Grid {
  /** Centimetres along x. */
  readonly cellWidth: number;
  /** Centimetres along z. */
  readonly cellLength: number;
  readonly diagonals: DiagonalRule;
  /**
   * The corners of a bounded terrain. Null for an open one, which is AW's kind: flat at 0 wherever
   * nothing was set, with heights in whole centimetres.
   */
  readonly bounds: Rect | null;
}

export interface BoundedGrid extends Grid {
  readonly bounds: Rect;
}

export const AW_CELL = 1000;

export const AW_GRID: Grid = {
  cellWidth: AW_CELL,
  cellLength: AW_CELL,
  diagonals: 'checkerboard',
  bounds: null,
};

/** Every corner that any terrain may set. */
export const ALL_CORNERS: Rect = rectAt(-MAX_CELL, -MAX_CELL, 2 * MAX_CELL + 1, 2 * MAX_CELL + 1);

export function settableCorners(grid: Grid): Rect {
  return grid.bounds ?? ALL_CORNERS;
}

/** The height of a corner that nothing has set. */
export function unsetHeight(grid: Grid): number {
  return grid.bounds ? NaN : 0;
}

export function centredBounds(width: number, length: number): Rect {
  return rectAt(0 - Math.floor(width / 2), 0 - Math.floor(length / 2), width, length);
}

export function haveSameCells(a: Grid, b: Grid): boolean {
  return a.cellWidth === b.cellWidth && a.cellLength === b.cellLength;
}

export function isSameGrid(a: Grid, b: Grid): boolean {
  const sides = ['x0', 'z0', 'x1', 'z1'] as const;
  const haveSameBounds = sides.every((side) => a.bounds?.[side] === b.bounds?.[side]);
  return haveSameCells(a, b) && a.diagonals === b.diagonals && haveSameBounds;
}

export function describeCell({ cellWidth, cellLength }: Grid, format = formatMetres): string {
  if (cellWidth === cellLength) return `${format(cellWidth)} m`;
  return `${format(cellWidth)} × ${format(cellLength)} m`;
}

export function checkGrid(grid: Grid): void {
  for (const size of [grid.cellWidth, grid.cellLength]) {
    if (!(size >= MIN_CELL_SIZE && size <= MAX_CELL_SIZE)) {
      throw new InputError(`cells of ${size / 100} m are outside the limits of 0.1 mm to 1000 km`);
    }
  }

  const { bounds } = grid;
  if (!bounds) return;

  if (widthOf(bounds) < 1 || lengthOf(bounds) < 1) throw new InputError('it has no corners');
  checkCornerCount(widthOf(bounds), lengthOf(bounds));
  if (![bounds.x0, bounds.z0, bounds.x1, bounds.z1].every(Number.isInteger)) {
    throw new InputError('its size and its corner must be whole numbers of cells');
  }

  const reach = Math.max(-bounds.x0, -bounds.z0, bounds.x1 - 1, bounds.z1 - 1);
  if (reach > MAX_CELL) {
    throw new InputError(
      `it reaches ${formatInteger(reach)} cells from the origin, past the limit of ${formatInteger(MAX_CELL)}`,
    );
  }
}
