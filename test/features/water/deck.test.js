import { expect, test } from 'vitest';
import { rectAt } from '#core/base/space/rect.ts';
import { vector } from '#core/base/space/vector.ts';
import { floorsAt } from '#core/features/floors/floors.ts';
import { Walker } from '#core/features/walk/walker.ts';
import { slotWeightsAt } from '#core/terrain/query/surface.ts';
import { cellWordAt } from '#core/terrain/terrain.ts';
import { materialNamed } from '#core/world/material.ts';
import { groundAt } from '#core/world/world.ts';
import { withLayers } from '../../stack/stacks.js';
import { landOf } from './lands.js';

const [FROM, TO] = [
  { x: 9000, z: 4000 },
  { x: 15_000, z: 21_000 },
];

/** A point of the straight road: a share of the way along it, and centimetres to its side. */
function onRoad(share, aside) {
  const [dx, dz] = [TO.x - FROM.x, TO.z - FROM.z];
  const across = aside / Math.hypot(dx, dz);
  return [FROM.x + dx * share + dz * across, FROM.z + dz * share - dx * across];
}

test.each([
  ['a plain', 4, () => 50],
  ['a valley', 4, (x, z) => 50 + Math.abs(z - 128) / 12],
  ['knolls', 4, (x, z) => 50 + 3 * Math.sin(x / 15) * Math.cos(z / 20)],
  ['coarse knolls', 8, (x, z) => 50 + 3 * Math.sin(x / 15) * Math.cos(z / 20)],
])('on %s, no ground shows through a deck, and the walker gets onto it', async (_, cell, land) => {
  const grid = { cellWidth: 100 * cell, cellLength: 100 * cell };
  const side = 256 / cell + 1;
  const bare = landOf((cx, cz) => land(cell * cx, cell * cz), rectAt(0, 0, side, side), grid);
  const world = await withLayers(bare, {
    River: 'river at=0,128 at=256,128 width=12 shoulders=12 depth=3 water=2 fall=0',
    Road: 'road at=90,40 at=150,210 width=10 shoulders=20 crossing=bridge',
  });

  for (const aside of [-400, -200, 0, 200, 400]) {
    const tops = Array.from(
      { length: 800 },
      (_, step) => floorsAt(world, ...onRoad(step / 800, aside)).at(-1).source.kind,
    );
    const runs = tops.filter((kind, at) => kind !== tops[at - 1]);
    expect(runs).toEqual(['terrain', 'structure', 'terrain']);
  }

  const walker = new Walker(world, vector(FROM.x, groundAt(world, FROM.x, FROM.z), FROM.z));
  expect([walker.walkTo(TO), walker.walkTo(FROM)]).toEqual([true, true]);
});

test.each([
  ['bridge', 'leaves the river’s bed as it was', 0],
  ['ford', 'runs across the river’s bed', 1],
])('the paint of a road with a %s %s', async (crossing, _, inRiver) => {
  const world = await withLayers(
    landOf(() => 50),
    {
      River: 'river at=0,64 at=128,64 width=10 shoulders=6 depth=3 water=2 fall=0',
      Road: `road at=64,4 at=64,124 width=6 texture=7 material=road crossing=${crossing}`,
    },
  );
  const { slot } = materialNamed(world.materials, 'road');
  const paintAt = (z) => [
    slotWeightsAt(world.terrain, 6400, 100 * z)[slot],
    cellWordAt(world.terrain, 64, z),
  ];

  for (const z of [20, 48, 80, 110]) expect(paintAt(z)).toEqual([1, 7]);
  for (let z = 59; z <= 68; z++) expect(paintAt(z)).toEqual([inRiver, 7 * inRiver]);
});
