import { cellsCovering } from '../../compare/area.ts';
import { within } from '../../errors.ts';
import { ON_EDGE } from '../../query/locate.ts';
import {
  cellsWithin,
  cornersOf,
  isEmpty,
  lengthOf,
  rectAt,
  widthOf,
  type Rect,
} from '../../space/rect.ts';
import { centredBounds, checkGrid, type BoundedGrid } from '../../terrain/grid.ts';
import { extentOf } from '../../terrain/summary.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { Side } from '../write-options.ts';

const OPENSIM_CELL = 100;
const OPENSIM_REGION = 256;
const UNITY_SIDES = { least: 33, most: 4097 };

/** The corners that an export holds. An open terrain with nothing set gives a small flat square. */
export function exportedCorners(terrain: Terrain): Rect {
  const extent = extentOf(terrain);
  return isEmpty(extent) ? centredBounds(3, 3) : extent;
}

/** The side that Unity takes for this many corners, without losing detail if it can. */
export function unitySide(corners: number): number {
  const side = 2 ** Math.ceil(Math.log2(corners - 1)) + 1;
  return Math.max(UNITY_SIDES.least, Math.min(UNITY_SIDES.most, side));
}

/** A square of samples over the same ground, or undefined if the terrain's own grid will do. */
export function squareGrid(terrain: Terrain, choice: Side = 'keep'): BoundedGrid | undefined {
  if (choice === 'keep') return undefined;

  const { grid } = terrain;
  const rect = exportedCorners(terrain);
  const size = [widthOf(rect), lengthOf(rect)];
  const side = choice === 'unity' ? unitySide(Math.max(...size)) : Number(choice);
  if (size.every((corners) => corners === side)) return undefined;

  const x = fitAxis(rect.x0, size[0] - 1, side - 1);
  const z = fitAxis(rect.z0, size[1] - 1, side - 1);
  return checked(`on ${side} samples a side`, {
    cellWidth: grid.cellWidth * x.share,
    cellLength: grid.cellLength * z.share,
    diagonals: grid.diagonals,
    bounds: rectAt(x.first, z.first, side, side),
  });
}

/** Every grid has a corner on the origin, so an edge that then falls within a cell costs one. */
function fitAxis(first: number, cells: number, wanted: number) {
  const share = cells / ((first * wanted) % cells === 0 ? wanted : wanted - 1);
  return { share, first: Math.floor(first / share + ON_EDGE) };
}

/** Whole regions of 1 m cells, which start at the terrain's south-west corner. */
export function openSimGrid(terrain: Terrain): BoundedGrid | undefined {
  const grid = {
    cellWidth: OPENSIM_CELL,
    cellLength: OPENSIM_CELL,
    diagonals: 'inverted',
  } as const;
  const own = exportedCorners(terrain);
  const rect = cornersOf(cellsCovering(cellsWithin(own), terrain.grid, { ...grid, bounds: null }));
  const side = OPENSIM_REGION * Math.ceil(Math.max(widthOf(rect), lengthOf(rect)) / OPENSIM_REGION);

  const { cellWidth, cellLength } = terrain.grid;
  const hasCells = cellWidth === OPENSIM_CELL && cellLength === OPENSIM_CELL;
  if (hasCells && widthOf(own) === side && lengthOf(own) === side) return undefined;

  const bounds = rectAt(rect.x1 - side, rect.z0, side, side);
  return checked("on OpenSim's cells of 1 m (--keep-grid keeps its own)", { ...grid, bounds });
}

function checked(place: string, grid: BoundedGrid): BoundedGrid {
  within(place, () => checkGrid(grid));
  return grid;
}
