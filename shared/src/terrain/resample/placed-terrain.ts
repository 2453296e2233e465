import { cellsWithin, contains, lengthOf, widthOf, type Rect } from '../../base/space/rect.ts';
import { toRadians, type Point } from '../../base/space/vector.ts';
import { turnedWord } from '../cell-word.ts';
import type { Grid } from '../grid.ts';
import type { SurfaceChannel } from '../page.ts';
import { locate, ON_EDGE, snapToEdge } from '../query/locate.ts';
import { valueBetween } from '../query/surface.ts';
import { extentOf } from '../summary.ts';
import { cellWordAt, cornerValue, type Terrain } from '../terrain.ts';
import { packWater, unpackWater } from '../water-level.ts';
import type { Placement } from './place-options.ts';
import { surfaceColour, surfaceHeight } from './surface.ts';

/** A terrain seen through a placement. Positions are centimetres, in the place where it ends up. */
export class PlacedTerrain {
  /** The source's corners. */
  readonly extent: Rect;
  /** The source's own kind of grid, turned with it, and without its bounds. */
  readonly grid: Grid;

  /** Takes a step on the source to a step here, before scaling: x = xx·x + xz·z, and so on. */
  private readonly turn: { xx: number; xz: number; zx: number; zz: number };
  private readonly from: Point;
  private readonly to: Point;

  /** It turns about the middle of `land`, so that a floor layer can go with its terrain. */
  constructor(
    readonly source: Terrain,
    readonly placement: Placement,
    land: Terrain = source,
  ) {
    const { flip, rotate, scale, move } = placement;
    const isSquareOn = rotate % 90 === 0;
    const [cos, sin] = [Math.cos, Math.sin]
      .map((ratio) => ratio(toRadians(rotate)))
      .map((ratio) => (isSquareOn ? Math.round(ratio) : ratio));

    // Anticlockwise from above takes north (+z) to west (+x).
    const [alongX, alongZ] = [flip === 'east-west' ? -1 : 1, flip === 'north-south' ? -1 : 1];
    this.turn = { xx: cos * alongX, xz: sin * alongZ, zx: -sin * alongX, zz: cos * alongZ };

    const isSideways = isSquareOn && cos === 0;
    this.extent = extentOf(source);
    this.grid = turnedGrid(source.grid, isSideways, isSquareOn && isSideways !== (flip !== 'none'));

    // An open terrain turns about a corner, which takes its checkerboard onto itself.
    const { x0, z0, x1, z1 } = land === source ? this.extent : extentOf(land);
    const [gx, gz] = [(x0 + x1 - 1) / 2, (z0 + z1 - 1) / 2].map((middle) =>
      land.grid.bounds ? middle : Math.ceil(middle),
    );
    this.from = { x: gx * source.grid.cellWidth, z: gz * source.grid.cellLength };

    // Turned sideways, its corners could fall between the grid's. They settle on it as a centred
    // raster's would: its middle is a corner, or half a cell short of one.
    const settle = (at: number, middle: number, cell: number) =>
      isSideways && scale === 1 ? (Math.ceil(at / cell - 0.25) - Math.abs(middle % 1)) * cell : at;
    this.to = {
      x: settle(this.from.x, gz, this.grid.cellWidth) + move[0],
      z: settle(this.from.z, gx, this.grid.cellLength) + move[1],
    };
  }

  /** Where a corner of the source ends up. */
  pointOf(cx: number, cz: number): Point {
    const { turn, from, to, placement, source } = this;
    const x = (cx * source.grid.cellWidth - from.x) * placement.scale;
    const z = (cz * source.grid.cellLength - from.z) * placement.scale;
    return { x: to.x + turn.xx * x + turn.xz * z, z: to.z + turn.zx * x + turn.zz * z };
  }

  /** The corners of `grid` that lie in the box round some corners of the source. */
  cornersOn(grid: Grid, { x0, z0, x1, z1 } = this.extent): Rect {
    const points = [x0, x1 - 1].flatMap((cx) => [z0, z1 - 1].map((cz) => this.pointOf(cx, cz)));
    const xs = points.map(({ x }) => x / grid.cellWidth);
    const zs = points.map(({ z }) => z / grid.cellLength);

    return {
      x0: Math.ceil(Math.min(...xs) - ON_EDGE) + 0,
      z0: Math.ceil(Math.min(...zs) - ON_EDGE) + 0,
      x1: Math.floor(Math.max(...xs) + ON_EDGE) + 1,
      z1: Math.floor(Math.max(...zs) + ON_EDGE) + 1,
    };
  }

  /** Whether the corners of `grid` are just the source's own, so that nothing is resampled. */
  fits(grid: Grid): boolean {
    const { x0, z0 } = this.extent;
    const [first, ...others] = [
      this.pointOf(x0, z0),
      this.pointOf(x0 + 1, z0),
      this.pointOf(x0, z0 + 1),
    ].map(({ x, z }) => locate(x / grid.cellWidth, z / grid.cellLength));

    return (
      [first, ...others].every(({ u, v }) => u === 0 && v === 0) &&
      others.every(({ cx, cz }) => Math.abs(cx - first.cx) + Math.abs(cz - first.cz) === 1)
    );
  }

  /** NaN over a gap or beyond its edge. */
  heightAt(x: number, z: number): number {
    const { heightScale, lift } = this.placement;
    return surfaceHeight(this.source, this.sourceX(x, z), this.sourceZ(x, z)) * heightScale + lift;
  }

  colourAt(x: number, z: number): number {
    return surfaceColour(this.source, this.sourceX(x, z), this.sourceZ(x, z));
  }

  /** As the channel stores it. Water is lifted with the ground. */
  surfaceAt(channel: SurfaceChannel, x: number, z: number): number {
    const { heightScale, lift } = this.placement;
    const [gx, gz] = [this.sourceX(x, z), this.sourceZ(x, z)];
    const read = Number.isInteger(gx) && Number.isInteger(gz) ? cornerValue : valueBetween;
    const value = read(this.source, channel, gx, gz);
    if (channel !== 'water') return value;
    return heightScale > 0 ? packWater(unpackWater(value) * heightScale + lift) : 0;
  }

  /** Textures turn with the ground, to the nearest quarter. Undefined beyond the source's extent. */
  wordAt(x: number, z: number): number | undefined {
    const cx = Math.floor(this.sourceX(x, z));
    const cz = Math.floor(this.sourceZ(x, z));
    if (!contains(cellsWithin(this.extent), cx, cz)) return undefined;

    const word = cellWordAt(this.source, cx, cz);
    return word && turnedWord(word, Math.round(this.placement.rotate / 90));
  }

  /** How far inside the edge of the source's extent a point lies. Negative outside it. */
  insetAt(x: number, z: number): number {
    const { extent, source, placement } = this;
    const gx = this.sourceX(x, z) - extent.x0;
    const gz = this.sourceZ(x, z) - extent.z0;
    const across = Math.min(gx, widthOf(extent) - 1 - gx) * source.grid.cellWidth;
    const along = Math.min(gz, lengthOf(extent) - 1 - gz) * source.grid.cellLength;
    return Math.min(across, along) * placement.scale;
  }

  private sourceX(x: number, z: number): number {
    const { turn, from, to } = this;
    const step = (turn.xx * (x - to.x) + turn.zx * (z - to.z)) / this.placement.scale;
    return snapToEdge((from.x + step) / this.source.grid.cellWidth);
  }

  private sourceZ(x: number, z: number): number {
    const { turn, from, to } = this;
    const step = (turn.xz * (x - to.x) + turn.zz * (z - to.z)) / this.placement.scale;
    return snapToEdge((from.z + step) / this.source.grid.cellLength);
  }
}

const MIRRORED = {
  checkerboard: 'checkerboard',
  straight: 'inverted',
  inverted: 'straight',
} as const;

function turnedGrid(grid: Grid, isSideways: boolean, swapsDiagonals: boolean): Grid {
  return {
    cellWidth: isSideways ? grid.cellLength : grid.cellWidth,
    cellLength: isSideways ? grid.cellWidth : grid.cellLength,
    diagonals: swapsDiagonals ? MIRRORED[grid.diagonals] : grid.diagonals,
    bounds: null,
  };
}
