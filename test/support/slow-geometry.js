// Slow, obvious twins of the core's queries, over plain terrains. Points are [x, y, z].
import { plainCorner } from './plain-terrain.js';

const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const unit = (a) => a.map((value) => value / Math.hypot(...a));
const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** As a share of a triangle's side: how far outside it a point may round and still be on it. */
const SLACK = 1e-9;

export function isStraight({ diagonals }, cx, cz) {
  return diagonals === 'checkerboard' ? Math.abs(cx + cz) % 2 === 0 : diagonals === 'straight';
}

/** A cell's southern and northern triangle, or none where it has no ground. */
export function trianglesOf(plain, cx, cz) {
  const corner = (x, z) => [x * plain.cellWidth, plainCorner(plain, x, z), z * plain.cellLength];
  const se = corner(cx, cz);
  const sw = corner(cx + 1, cz);
  const ne = corner(cx, cz + 1);
  const nw = corner(cx + 1, cz + 1);

  if ([se, sw, ne, nw].flat().some(Number.isNaN)) return [];
  if (plain.holes.some(([x, z]) => x === cx && z === cz)) return [];

  const straight = isStraight(plain, cx, cz);
  return [
    [se, sw, straight ? nw : ne],
    [ne, nw, straight ? se : sw],
  ];
}

/** Every triangle of the plain array and of `margin` cells round it. */
export function allTriangles(plain, margin) {
  const triangles = [];
  for (let cz = plain.z0 - margin; cz < plain.z0 + plain.length + margin; cz++) {
    for (let cx = plain.x0 - margin; cx < plain.x0 + plain.width + margin; cx++) {
      triangles.push(...trianglesOf(plain, cx, cz));
    }
  }
  return triangles;
}

function trianglesNear(plain, cx, cz) {
  const steps = [-1, 0, 1];
  return steps.flatMap((dz) => steps.flatMap((dx) => trianglesOf(plain, cx + dx, cz + dz)));
}

/** Upward, and twice as long as the triangle's area. */
function areaVector([a, b, c]) {
  const product = cross(minus(b, a), minus(c, a));
  return product.map((value) => value * Math.sign(product[1]));
}

export const faceNormal = (triangle) => unit(areaVector(triangle));

/** The triangles whose outline on the map holds (x, z), edges included. */
export function trianglesAt(plain, x, z) {
  const turn = (a, b, c) => (b[0] - a[0]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[0] - a[0]);
  const point = [x, 0, z];
  const holds = ([a, b, c]) =>
    [turn(point, b, c), turn(a, point, c), turn(a, b, point)].every(
      (part) => part / turn(a, b, c) >= -SLACK,
    );

  const cx = Math.floor(x / plain.cellWidth);
  const cz = Math.floor(z / plain.cellLength);
  return trianglesNear(plain, cx, cz).filter(holds);
}

/** From the plane through the three corners of a triangle that holds the point. */
export function slowHeight(plain, x, z) {
  const [triangle] = trianglesAt(plain, x, z);
  if (!triangle) return NaN;

  const [a] = triangle;
  const [nx, ny, nz] = areaVector(triangle);
  return a[1] - (nx * (x - a[0]) + nz * (z - a[2])) / ny;
}

/** Möller–Trumbore, two-sided. Infinity for a miss. */
function rayMeets([a, b, c], origin, direction) {
  const ab = minus(b, a);
  const ac = minus(c, a);
  const p = cross(direction, ac);
  const q = cross(minus(origin, a), ab);
  const determinant = dot(ab, p);

  const u = dot(minus(origin, a), p) / determinant;
  const v = dot(direction, q) / determinant;
  const t = dot(ac, q) / determinant;
  return u >= -SLACK && v >= -SLACK && u + v <= 1 + SLACK && t >= 0 ? t : Infinity;
}

export function slowPick(triangles, origin, direction) {
  const t = Math.min(...triangles.map((triangle) => rayMeets(triangle, origin, direction)));
  return t < Infinity ? origin.map((value, axis) => value + direction[axis] * t) : undefined;
}

export function slowCornerNormal(plain, cx, cz) {
  const isHere = ([x, , z]) => x === cx * plain.cellWidth && z === cz * plain.cellLength;
  const areas = trianglesNear(plain, cx, cz)
    .filter((triangle) => triangle.some(isHere))
    .map(areaVector);

  if (areas.length === 0) return [0, 1, 0];
  return unit(areas.reduce((sum, area) => sum.map((value, axis) => value + area[axis])));
}

export function slowBoxMean(plain, cx, cz, reach) {
  if (Number.isNaN(plainCorner(plain, cx, cz))) return NaN;

  const heights = [];
  for (let z = cz - reach; z <= cz + reach; z++) {
    for (let x = cx - reach; x <= cx + reach; x++) heights.push(plainCorner(plain, x, z));
  }
  const known = heights.filter((height) => !Number.isNaN(height));
  return known.reduce((sum, height) => sum + height) / known.length;
}
