import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { floorAt } from '#core/features/floors/floors.ts';
import { readBlock } from '#core/terrain/block.ts';
import { CHANNELS, pageRect } from '#core/terrain/page.ts';
import { instanceGroups } from '#core/world/instance-groups.ts';
import { waterAt } from '#core/world/water.ts';

/** The first corner of each channel at which two terrains differ. */
function differences(one, other) {
  const pages = one.pages.changesFrom(other.pages).map(({ px, pz }) => pageRect(px, pz));

  return CHANNELS.flatMap((channel) => {
    for (const rect of pages) {
      const [ours, theirs] = [one, other].map((land) => readBlock(land, channel, rect).values);
      const at = ours.findIndex((value, index) => !Object.is(value, theirs[index]));
      const corner = [rect.x0 + (at & 127), rect.z0 + (at >> 7)];
      if (at >= 0) return `${channel} at ${corner}: ${ours[at]}, not ${theirs[at]}`;
    }
    return [];
  });
}

function digestOf({ kind, table }) {
  const arrays = Object.keys(table)
    .sort()
    .map((key) => table[key])
    .filter(ArrayBuffer.isView);
  return `${kind}: ${createHash('sha1').update(arrays.join(';')).digest('hex')}`;
}

const outlineOf = (world) => ({
  grid: world.terrain.grid,
  layers: world.stack?.layers.map(({ name, hidden, locked }) => [name, hidden, locked].join()),
  materials: world.materials.map(({ name }) => name),
  floors: world.floorLayers.map(({ name }) => name),
  instances: instanceGroups(world).map(digestOf),
  settings: world.settings,
});

export function expectSameWorld(world, wanted, what) {
  expect(differences(world.terrain, wanted.terrain), what).toEqual([]);
  expect(outlineOf(world), what).toEqual(outlineOf(wanted));
}

/** What a bot is told all over `landWorld`'s ground. */
export const answersIn = (world) =>
  Array.from({ length: 900 }, (_, at) => {
    const [x, z] = [2803 + 251 * (at % 30), 2807 + 251 * Math.floor(at / 30)];
    return [
      x,
      z,
      floorAt(world, x, 100, z),
      floorAt(world, x, 1e5, z),
      waterAt(world, x, z),
    ].join();
  });
