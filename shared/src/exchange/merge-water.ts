/** The lakes and rivers that a merge brings. Levels are stored heights, and NaN is no water. */
import { grow, widthOf, type Rect } from '../base/space/rect.ts';
import { roundHalfAway } from '../base/space/units.ts';
import { indexInBlock, newBlock, readBlock } from '../terrain/block.ts';
import type { Blend } from '../terrain/resample/place-options.ts';
import type { PlacedTerrain } from '../terrain/resample/placed-terrain.ts';
import type { TerrainEdit } from '../terrain/terrain-edit.ts';
import { packWater, unpackWater } from '../terrain/water-level.ts';
import { featherAt, shareAt } from './merge-weights.ts';

/** The source's water over ground that was at `before`, and is now at `ground`. */
function incomingLevel(placed: PlacedTerrain, blend: Blend) {
  return (x: number, z: number, before: number, ground: number): number => {
    const own = unpackWater(placed.surfaceAt('water', x, z));
    if (Number.isNaN(own)) return NaN;

    // A bank that was higher still holds its lake, but ground that was lower was never its bed.
    const bed = placed.heightAt(x, z);
    if (blend.merge === 'lower' && before < bed) return NaN;

    // Where a feather lowers the bed, the water thins out with it, and does not hang in the air.
    const level = blend.merge === 'add' ? before + own : own;
    const weight = Number.isNaN(before) ? 1 : featherAt(placed, blend.feather, x, z);
    const depth = Math.fround(own) - Math.fround(bed);
    const thinned = weight < 1 ? Math.min(level, ground + weight * depth) : level;
    return Math.fround(depth > 0 ? thinned : Math.min(thinned, ground));
  };
}

/**
 * Call it once `edit` has all the merged heights. Of two surfaces the higher counts, but replacing
 * takes the world's own away. Every wet corner is left with a shore round it.
 */
export function mergeWater(edit: TerrainEdit, placed: PlacedTerrain, blend: Blend, part: Rect) {
  const { cellWidth, cellLength, bounds } = edit.grid;
  const outer = grow(part, 1);
  const before = readBlock(edit.base, 'heights', outer).values;
  const unrounded = edit.read('heights', outer).values;
  const ground = bounds ? unrounded : unrounded.map(roundHalfAway);
  const kept = readBlock(edit.base, 'water', outer).values.map(unpackWater);
  const levels = new Float32Array(kept.length);
  const levelAt = incomingLevel(placed, blend);

  for (let cz = outer.z0, at = 0; cz < outer.z1; cz++) {
    for (let cx = outer.x0; cx < outer.x1; cx++, at++) {
      const [x, z] = [cx * cellWidth, cz * cellLength];
      const replaces = blend.merge === 'replace' && !Number.isNaN(kept[at]);
      if (replaces && shareAt(placed, blend, x, z, before[at]) >= 0.5) kept[at] = NaN;

      const level = levelAt(x, z, before[at], ground[at]);
      levels[at] = Number.isNaN(level) || kept[at] > level ? kept[at] : level;
    }
  }

  const width = widthOf(outer);
  function highestAround(at: number): number {
    let highest = -Infinity;
    for (let row = at - width; row <= at + width; row += width) {
      for (let next = row - 1; next <= row + 1; next++) {
        if (levels[next] > ground[next]) highest = Math.max(highest, levels[next]);
      }
    }
    return highest;
  }

  const water = newBlock('water', part);
  for (let cz = part.z0, to = 0; cz < part.z1; cz++) {
    for (let cx = part.x0, at = indexInBlock(outer, cx, cz); cx < part.x1; cx++, at++, to++) {
      const near = highestAround(at);
      const level = Number.isNaN(levels[at]) ? Math.min(near, ground[at]) : levels[at];
      water.values[to] = packWater(near === -Infinity ? kept[at] : level);
    }
  }
  edit.write('water', water);
}
