/** Rules spare the materials that an import beneath them brought, as they do a road's. */
import type { Rect } from '../../base/space/rect.ts';
import { readBlock } from '../../terrain/block.ts';
import { MIX_PARTS, remapMix, slotOfPart } from '../../terrain/material-mix.ts';
import { weightOfPart, weightOfSlot, WHOLE_MIX } from '../../terrain/material-mix.ts';
import { materialsBroughtBy, slotsByName } from '../../world/adopt-materials.ts';
import { placedBy, type PlacedSource } from '../../world/merge-source.ts';
import type { AnyOperation } from '../../world/stack.ts';
import type { World } from '../../world/world.ts';

type Import = AnyOperation & PlacedSource;

export const isImportWithMaterials = (operation?: AnyOperation): operation is Import =>
  operation?.kind === 'merge' && materialsBroughtBy(operation).length > 0;

/** 0..1: what two mixes have in common, but for the first material, which is bare ground. */
function overlapOf(one: number, other: number): number {
  let overlap = 0;
  for (let part = 0; part < MIX_PARTS; part++) {
    const slot = slotOfPart(one, part);
    if (slot !== 0) overlap += Math.min(weightOfPart(one, part), weightOfSlot(other, slot));
  }
  return overlap / WHOLE_MIX;
}

/** Lessens each corner's share by what is still there of the import's. So its mask counts too. */
export function spareImport(world: World, merge: Import, corners: Rect, shares: Float32Array) {
  const { cellWidth, cellLength } = world.terrain.grid;
  const placed = placedBy(merge);
  const slots = slotsByName(materialsBroughtBy(merge), world.materials);
  const present = readBlock(world.terrain, 'materials', corners).values;

  for (let cz = corners.z0, at = 0; cz < corners.z1; cz++) {
    for (let cx = corners.x0; cx < corners.x1; cx++, at++) {
      const [x, z] = [cx * cellWidth, cz * cellLength];
      if (present[at] === 0 || shares[at] === 0 || placed.insetAt(x, z) < 0) continue;
      shares[at] *=
        1 - overlapOf(present[at], remapMix(placed.surfaceAt('materials', x, z), slots));
    }
  }
}
