import { add, scale, type Vector } from '../space/vector.ts';
import { invertedAt, sideOfDiagonal } from '../terrain/diagonals.ts';
import { settableCorners, unsetHeight } from '../terrain/grid.ts';
import { PAGE_SIZE, pageStart } from '../terrain/page.ts';
import { hasGround, type Terrain } from '../terrain/terrain.ts';
import { heightAt, heightOfCell } from './height.ts';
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
export function pick(terrain: Terrain, { origin, direction }: Ray): Vector | undefined {
  const { cellWidth, cellLength } = terrain.grid;
  const ray: GridRay = {
    x: origin.x / cellWidth,
    y: origin.y,
    z: origin.z / cellLength,
    dx: direction.x / cellWidth,
    dy: direction.y,
    dz: direction.z / cellLength,
  };

  if (!Number.isFinite(ray.x + ray.y + ray.z + ray.dx + ray.dy + ray.dz)) return undefined;

  // A ray that runs along an edge must be exactly on it, to touch the cells on both sides.
  if (ray.dx === 0) ray.x = snapToEdge(ray.x);
  if (ray.dz === 0) ray.z = snapToEdge(ray.z);

  const t =
    ray.dx === 0 && ray.dz === 0
      ? (heightAt(terrain, origin.x, origin.z) - ray.y) / ray.dy
      : marchPages(terrain, ray);
  return t >= 0 && t < Infinity ? add(origin, scale(direction, t)) : undefined;
}

/** When `start + t·speed` enters and leaves min..max. */
function span(start: number, speed: number, min: number, max: number): [number, number] {
  if (speed === 0) return start >= min && start <= max ? [-Infinity, Infinity] : [1, 0];

  const a = (min - start) / speed;
  const b = (max - start) / speed;
  return a < b ? [a, b] : [b, a];
}

function marchPages(terrain: Terrain, ray: GridRay): number {
  const corners = settableCorners(terrain.grid);
  const [x0, x1] = span(ray.x, ray.dx, corners.x0 - ON_EDGE, corners.x1 - 1 + ON_EDGE);
  const [z0, z1] = span(ray.z, ray.dz, corners.z0 - ON_EDGE, corners.z1 - 1 + ON_EDGE);
  const unset = unsetHeight(terrain.grid);

  const inCell: Visit = (cx, cz, from, to) => crossCell(terrain, ray, cx, cz, from, to);
  const inPage: Visit = (px, pz, from, to) => {
    // A page's last cells reach the corners of the three pages beyond it.
    let min = Infinity;
    let max = -Infinity;
    for (let index = 0; index < 4; index++) {
      const page = terrain.pages.get(px + (index & 1), pz + (index >> 1));
      const low = page ? page.min : unset;
      const high = page ? page.max : unset;
      if (low < min) min = low;
      if (high > max) max = high;
    }
    if (min > max) return NaN;

    const [y0, y1] = span(ray.y, ray.dy, min - TOUCH, max + TOUCH);
    return march(ray, 0, 1, Math.max(from, y0), Math.min(to, y1), inCell);
  };

  return march(ray, pageStart(0), PAGE_SIZE, Math.max(0, x0, z0), Math.min(x1, z1), inPage);
}

/** Looks for a hit in one square, between two values of t. NaN for none. */
type Visit = (column: number, row: number, from: number, to: number) => number;

/** Visits, in order, the squares of side `size` that the ray crosses, until one reports a hit. */
function march(ray: GridRay, start: number, size: number, from: number, to: number, visit: Visit) {
  if (!(from <= to)) return NaN;

  let column = Math.floor((ray.x + ray.dx * from - start) / size);
  let row = Math.floor((ray.z + ray.dz * from - start) / size);
  const exit = (index: number, position: number, speed: number) =>
    speed === 0 ? Infinity : (start + (index + (speed > 0 ? 1 : 0)) * size - position) / speed;

  for (let t = from; ;) {
    const exitX = exit(column, ray.x, ray.dx);
    const exitZ = exit(row, ray.z, ray.dz);
    const next = Math.max(t, Math.min(exitX, exitZ, to));

    const hit = visit(column, row, t, next);
    if (hit >= 0 || next >= to) return hit;

    if (exitX < exitZ) column += Math.sign(ray.dx);
    else row += Math.sign(ray.dz);
    t = next;
  }
}

function crossCell(terrain: Terrain, ray: GridRay, cx: number, cz: number, t0: number, t1: number) {
  if (!hasGround(terrain, cx, cz)) {
    // A ray that runs along the cell's edge also touches the cell on the other side.
    if (ray.dx === 0 && ray.x === cx) cx--;
    else if (ray.dz === 0 && ray.z === cz) cz--;
    if (!hasGround(terrain, cx, cz)) return NaN;
  }

  const u = (t: number) => ray.x + ray.dx * t - cx;
  const v = (t: number) => ray.z + ray.dz * t - cz;
  const above = (t: number) => ray.y + ray.dy * t - heightOfCell(terrain, cx, cz, u(t), v(t));

  // The ray's height above the ground is linear in t on each side of the diagonal.
  const inverted = invertedAt(terrain.grid.diagonals, cx, cz);
  const side0 = sideOfDiagonal(inverted, u(t0), v(t0));
  const side1 = sideOfDiagonal(inverted, u(t1), v(t1));
  const middle = side0 * side1 < 0 ? t0 + ((t1 - t0) * side0) / (side0 - side1) : t1;

  const aboveMiddle = above(middle);
  const first = root(t0, above(t0), middle, aboveMiddle);
  return first >= 0 || middle === t1 ? first : root(middle, aboveMiddle, t1, above(t1));
}

function root(t0: number, above0: number, t1: number, above1: number): number {
  if (above0 * above1 < 0) return t0 + ((t1 - t0) * above0) / (above0 - above1);
  if (Math.abs(above0) <= TOUCH) return t0;
  return Math.abs(above1) <= TOUCH ? t1 : NaN;
}
