import { add, scale, type Vector } from '../space/vector.ts';
import { readCorners } from '../terrain/cell-corners.ts';
import { heightInCell, invertedAt, sideOfDiagonal } from '../terrain/diagonals.ts';
import { settableCorners, unsetHeight } from '../terrain/grid.ts';
import { PAGE_SIZE, pageStart } from '../terrain/page.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { heightAt } from './height.ts';
import { ON_EDGE, snapToEdge } from './locate.ts';

export interface Ray {
  readonly origin: Vector;
  readonly direction: Vector;
}

/** A ray with x and z in cells and y in centimetres. Its parameter t is the caller's. */
interface GridRay {
  x: number;
  y: number;
  z: number;
  dx: number;
  dy: number;
  dz: number;
}

/** Centimetres. A ray this near the ground touches it, so none slips between two cells. */
const TOUCH = 1e-6;

/**
 * The first point where a ray meets the terrain, from above or below. Centimetres, without the
 * elevation offset. Open ground is picked as far as corners can be set.
 */
export function pick(terrain: Terrain, ray: Ray): Vector | undefined {
  const t = firstHit(terrain, ray);
  return t < Infinity ? add(ray.origin, scale(ray.direction, t)) : undefined;
}

/** How far along the ray `pick`'s point lies, in directions. Infinity for none up to `farthest`. */
export function firstHit(
  terrain: Terrain,
  { origin, direction }: Ray,
  farthest = Infinity,
): number {
  const { cellWidth, cellLength } = terrain.grid;
  const ray: GridRay = {
    x: origin.x / cellWidth,
    y: origin.y,
    z: origin.z / cellLength,
    dx: direction.x / cellWidth,
    dy: direction.y,
    dz: direction.z / cellLength,
  };

  if (!Number.isFinite(ray.x + ray.y + ray.z + ray.dx + ray.dy + ray.dz)) return Infinity;

  // A ray that runs along an edge must be exactly on it, to touch the cells on both sides.
  if (ray.dx === 0) ray.x = snapToEdge(ray.x);
  if (ray.dz === 0) ray.z = snapToEdge(ray.z);

  const t =
    ray.dx === 0 && ray.dz === 0
      ? (heightAt(terrain, origin.x, origin.z) - ray.y) / ray.dy
      : marchPages(terrain, ray, farthest);
  return t >= 0 && t <= farthest ? t : Infinity;
}

/** When `start + t·speed` enters min..max. */
function entry(start: number, speed: number, min: number, max: number): number {
  if (speed === 0) return start >= min && start <= max ? -Infinity : Infinity;
  return ((speed > 0 ? min : max) - start) / speed;
}

/** When `start + t·speed` leaves min..max. */
function exit(start: number, speed: number, min: number, max: number): number {
  return speed === 0 ? Infinity : ((speed > 0 ? max : min) - start) / speed;
}

/** Goes through the pages that the ray crosses, in order, and into those whose heights it meets. */
function marchPages(terrain: Terrain, ray: GridRay, farthest: number): number {
  const { x, y, z, dx, dy, dz } = ray;
  const { x0, z0, x1, z1 } = settableCorners(terrain.grid);
  const east = x0 - ON_EDGE;
  const west = x1 - 1 + ON_EDGE;
  const south = z0 - ON_EDGE;
  const north = z1 - 1 + ON_EDGE;
  const unset = unsetHeight(terrain.grid);

  let t = Math.max(0, entry(x, dx, east, west), entry(z, dz, south, north));
  const to = Math.min(farthest, exit(x, dx, east, west), exit(z, dz, south, north));
  if (!(t <= to && t < Infinity)) return NaN;

  let px = Math.floor((x + dx * t - pageStart(0)) / PAGE_SIZE) | 0;
  let pz = Math.floor((z + dz * t - pageStart(0)) / PAGE_SIZE) | 0;

  for (;;) {
    const exitX = exit(x, dx, pageStart(px), pageStart(px + 1));
    const exitZ = exit(z, dz, pageStart(pz), pageStart(pz + 1));
    const next = Math.max(t, Math.min(exitX, exitZ, to));

    // A page's last cells reach the corners of the three pages beyond it.
    let min = Infinity;
    let max = -Infinity;
    for (let index = 0; index < 4; index++) {
      const page = terrain.pages.get(px + (index & 1), pz + (index >> 1));
      const low = (page ? page.min : unset) - TOUCH;
      const high = (page ? page.max : unset) + TOUCH;
      if (low < min) min = low;
      if (high > max) max = high;
    }

    const first = Math.max(t, entry(y, dy, min, max));
    const last = Math.min(next, exit(y, dy, min, max));
    const hit = min <= max && first <= last ? marchCells(terrain, ray, px, pz, first, last) : NaN;
    if (hit >= 0 || next >= to) return hit;

    if (exitX < exitZ) px += dx > 0 ? 1 : -1;
    else pz += dz > 0 ? 1 : -1;
    t = next;
  }
}

const LAST = PAGE_SIZE - 1;

/** Centimetres. A ray this far above a cell's corners cannot touch it, whatever the rounding. */
const CLEAR = 1e-3;

/** The same within a page. Most cells are passed over at the cost of four comparisons. */
function marchCells(
  terrain: Terrain,
  ray: GridRay,
  px: number,
  pz: number,
  from: number,
  to: number,
) {
  const { x, y, z, dx, dy, dz } = ray;
  const page = terrain.pages.get(px, pz);
  const heights = typeof page?.heights === 'object' ? page.heights : undefined;
  const top = page ? page.max : unsetHeight(terrain.grid);
  const x0 = pageStart(px);
  const z0 = pageStart(pz);

  let cx = Math.floor(x + dx * from) | 0;
  let cz = Math.floor(z + dz * from) | 0;
  let exitX = exit(x, dx, cx, cx + 1);
  let exitZ = exit(z, dz, cz, cz + 1);

  for (let t = from; ;) {
    let next = exitX < exitZ ? exitX : exitZ;
    if (next > to) next = to;
    if (next < t) next = t;

    const low = y + dy * (dy < 0 ? next : t) - CLEAR;
    const column = cx - x0;
    const row = cz - z0;
    const se = row * PAGE_SIZE + column;
    const isClear =
      column >= 0 &&
      column < LAST &&
      row >= 0 &&
      row < LAST &&
      (low > top ||
        (heights !== undefined &&
          low > heights[se] &&
          low > heights[se + 1] &&
          low > heights[se + PAGE_SIZE] &&
          low > heights[se + PAGE_SIZE + 1]));

    if (!isClear) {
      const hit = crossCell(terrain, ray, cx, cz, t, next);
      if (hit >= 0) return hit;
    }
    if (next >= to) return NaN;

    if (exitX < exitZ) {
      cx += dx > 0 ? 1 : -1;
      exitX = exit(x, dx, cx, cx + 1);
    } else {
      cz += dz > 0 ? 1 : -1;
      exitZ = exit(z, dz, cz, cz + 1);
    }
    t = next;
  }
}

const corners = new Float32Array(4);

/** Also leaves the cell's heights in `corners`. */
function hasGround(terrain: Terrain, cx: number, cz: number): boolean {
  readCorners(terrain, cx, cz, corners);
  return !Number.isNaN(corners[0] + corners[1] + corners[2] + corners[3]);
}

function crossCell(terrain: Terrain, ray: GridRay, cx: number, cz: number, t0: number, t1: number) {
  const { x, z, dx, dz } = ray;
  if (!hasGround(terrain, cx, cz)) {
    // A ray that runs along the cell's edge also touches the cell on the other side.
    if (dx === 0 && x === cx) cx--;
    else if (dz === 0 && z === cz) cz--;
    if (!hasGround(terrain, cx, cz)) return NaN;
  }

  // The ray's height above the ground is linear in t on each side of the diagonal.
  const inverted = invertedAt(terrain.grid.diagonals, cx, cz);
  const side0 = sideOfDiagonal(inverted, x + dx * t0 - cx, z + dz * t0 - cz);
  const side1 = sideOfDiagonal(inverted, x + dx * t1 - cx, z + dz * t1 - cz);
  const middle = side0 * side1 < 0 ? t0 + ((t1 - t0) * side0) / (side0 - side1) : t1;

  const aboveMiddle = above(ray, cx, cz, inverted, middle);
  const first = root(t0, above(ray, cx, cz, inverted, t0), middle, aboveMiddle);
  if (first >= 0 || middle === t1) return first;
  return root(middle, aboveMiddle, t1, above(ray, cx, cz, inverted, t1));
}

/** The ray's height over the cell whose heights are in `corners`. */
function above(ray: GridRay, cx: number, cz: number, inverted: number, t: number): number {
  const u = ray.x + ray.dx * t - cx;
  const v = ray.z + ray.dz * t - cz;
  const ground = heightInCell(inverted, corners[0], corners[1], corners[2], corners[3], u, v);
  return ray.y + ray.dy * t - ground;
}

function root(t0: number, above0: number, t1: number, above1: number): number {
  if (above0 * above1 < 0) return t0 + ((t1 - t0) * above0) / (above0 - above1);
  if (Math.abs(above0) <= TOUCH) return t0;
  return Math.abs(above1) <= TOUCH ? t1 : NaN;
}
