import type { Rect } from '../base/space/rect.ts';
import type { BoundedGrid, Grid } from '../terrain/grid.ts';
import type { PageTable } from '../terrain/page-table.ts';
import type { Terrain } from '../terrain/terrain.ts';

/** Heights in world space on the terrain's own corners, with gaps where there is no floor. */
export interface FloorLayer {
  /** Unique among a world's layers. */
  readonly id: number;
  readonly name: string;
  /** `#rrggbb`. */
  readonly tint: string;
  /** A hidden layer is neither drawn nor stood on. */
  readonly hidden: boolean;
  readonly bounds: Rect;
  readonly pages: PageTable;
  /** The id of the live layer that built it, which builds it again when it changes. */
  readonly layer?: number;
  /** Whether it stays hidden while that layer is shown. */
  readonly byHand?: { readonly hidden?: boolean };
}

/** As one that no layer built. */
export const freeFloors = ({ layer: _layer, byHand: _byHand, ...free }: FloorLayer): FloorLayer =>
  free;

const TINTS = ['#e8913a', '#b07be0', '#e0607e', '#3fb8c4', '#e3cb4a', '#6d8cf0'];

export const tintFor = (id: number): string => TINTS[(id - 1) % TINTS.length];

/** A layer has no cells of its own: it takes their size and diagonals from the terrain's grid. */
export function floorLayerTerrain(
  grid: Grid,
  { bounds, pages }: Pick<FloorLayer, 'bounds' | 'pages'>,
): Terrain & { readonly grid: BoundedGrid } {
  const { cellWidth, cellLength, diagonals } = grid;
  return { grid: { cellWidth, cellLength, diagonals, bounds }, pages };
}
