/** The ground that structures and objects cover, as turned rectangles in one flat list. */
import { remembered, rememberedWith } from '../../base/remembered.ts';
import type { Rect } from '../../base/space/rect.ts';
import { toRadians, vector, type Point } from '../../base/space/vector.ts';
import { areSame } from '../../base/same-items.ts';
import { worldBox } from '../../geometry/pose.ts';
import { instanceGroups } from '../../world/instance-groups.ts';
import {
  instanceAt,
  instanceCount,
  POSE,
  POSE_LENGTH,
  type InstanceTable,
} from '../../world/instances.ts';
import type { Propdump } from '../../world/objects.ts';
import { ownRecords } from '../../world/placed-records.ts';
import type { World } from '../../world/world.ts';

/** The middle's x and z, half the width and length, and the heading's sine and cosine. */
const LENGTH = 6;

/** Its box as it would lie at the origin with no heading. */
function unturnedBox(table: InstanceTable, row: number) {
  const { poses } = table;
  const at = row * POSE_LENGTH;
  if (poses[at + POSE.tilt] !== 0 || poses[at + POSE.roll] !== 0) {
    const pose = { ...instanceAt(table, row), position: vector(0, 0, 0), heading: 0 };
    const { min, max } = worldBox(pose);
    return { x0: min.x, z0: min.z, x1: max.x, z1: max.z };
  }
  const { min, max } = table.models[table.model[row]];
  const [wide, long] = [poses[at + POSE.scale], poses[at + POSE.scale + 2]];
  return { x0: min.x * wide, z0: min.z * long, x1: max.x * wide, z1: max.z * long };
}

const ofTable = remembered((table: InstanceTable) => {
  const all = new Float64Array(LENGTH * instanceCount(table));
  for (let row = 0; row < instanceCount(table); row++) {
    const { x0, z0, x1, z1 } = unturnedBox(table, row);
    const at = row * POSE_LENGTH;
    const heading = toRadians(table.poses[at + POSE.heading]);
    const [sin, cos, u, v] = [Math.sin(heading), Math.cos(heading), (x0 + x1) / 2, (z0 + z1) / 2];
    const x = table.poses[at + POSE.x] + u * cos + v * sin;
    const z = table.poses[at + POSE.z] - u * sin + v * cos;
    all.set([x, z, (x1 - x0) / 2, (z1 - z0) / 2, sin, cos], row * LENGTH);
  }
  return all;
});

/** An object whose model is missing still has its spot. What the world itself wrote is in nobody's way. */
const ofDump = rememberedWith((own: Uint8Array, dump: Propdump) =>
  Float64Array.from(
    Array.from(dump.x).flatMap((x, object) => (own[object] ? [] : [x, dump.z[object], 0, 0, 0, 1])),
  ),
);

const NONE = new Float64Array(0);

const joined = rememberedWith((lists: readonly Float64Array[], _first: Float64Array) => {
  const all = new Float64Array(lists.reduce((sum, { length }) => sum + length, 0));
  lists.reduce((at, list) => (all.set(list, at), at + list.length), 0);
  return all;
}, areSame);

export function footprintsIn(world: World): Float64Array {
  const lists = [
    ...(world.objects ? [ofDump(ownRecords(world, world.objects), world.objects.dump)] : []),
    ...instanceGroups(world).flatMap(({ kind, table }) =>
      kind === 'scatter' ? [] : ofTable(table),
    ),
  ];
  return lists.length > 0 ? joined(lists, lists[0]) : NONE;
}

/** Centimetres. `at` is where its numbers start. */
function boxOf(all: Float64Array, at: number): Rect {
  const [sin, cos] = [Math.abs(all[at + 4]), Math.abs(all[at + 5])];
  const wide = all[at + 2] * cos + all[at + 3] * sin;
  const long = all[at + 2] * sin + all[at + 3] * cos;
  const [x, z] = [all[at], all[at + 1]];
  return { x0: x - wide, z0: z - long, x1: x + wide + 1, z1: z + long + 1 };
}

/** Rectangles in centimetres that hold every footprint that only one of the lists has. */
export const changedFootprints = rememberedWith((before: Float64Array, after: Float64Array) => {
  const isSame = (a: number, b: number) => {
    for (let part = 0; part < LENGTH; part++)
      if (before[a + part] !== after[b + part]) return false;
    return true;
  };
  const shorter = Math.min(before.length, after.length);
  const shift = after.length - before.length;
  let tail = 0;
  while (tail < shorter && isSame(before.length - tail - LENGTH, after.length - tail - LENGTH)) {
    tail += LENGTH;
  }

  const boxes: Rect[] = [];
  for (let at = 0; at < shorter + Math.abs(shift) - tail; at += LENGTH) {
    if (at < shorter - tail && isSame(at, at)) continue;
    for (const all of [before, after]) if (at < all.length - tail) boxes.push(boxOf(all, at));
  }
  return boxes;
});

/** Whether a point in `area` is nearer than `distance` to a footprint. */
export function nearFootprints(all: Float64Array, area: Rect, distance: number) {
  const near: number[] = [];
  for (let at = 0; distance > 0 && at < all.length; at += LENGTH) {
    const reach = all[at + 2] + all[at + 3] + distance;
    const isOff = all[at] + reach < area.x0 || all[at] - reach > area.x1;
    if (!isOff && all[at + 1] + reach >= area.z0 && all[at + 1] - reach <= area.z1) near.push(at);
  }

  return ({ x, z }: Point) =>
    near.some((at) => {
      const dx = x - all[at];
      const dz = z - all[at + 1];
      const u = Math.max(0, Math.abs(dx * all[at + 5] - dz * all[at + 4]) - all[at + 2]);
      const v = Math.max(0, Math.abs(dx * all[at + 4] + dz * all[at + 5]) - all[at + 3]);
      return u * u + v * v < distance * distance;
    });
}
