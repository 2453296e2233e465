/** The materials in a clip, which go by name into whatever world it is pasted in. */
import * as z from 'zod/mini';
import type { Rect } from '../../base/space/rect.ts';
import { readBlock } from '../../terrain/block.ts';
import { materialsIn, slotsByName, withMaterials } from '../../world/adopt-materials.ts';
import { typedArray } from '../../world/fields.ts';
import { unpaintedGround } from '../../world/lay-material.ts';
import type { Materials } from '../../world/material.ts';
import { MATERIAL_IMAGES, SLOTTED_MATERIAL } from '../../world/material-fields.ts';
import type { World } from '../../world/world.ts';

/** No mix has the top bit. It marks what rules laid, which the rules of its new place should decide. */
export const NOT_COPIED = 2 ** 31;

export const CLIP_MATERIALS = z.object({
  list: z.array(z.extend(SLOTTED_MATERIAL, { images: z.optional(MATERIAL_IMAGES) })),
  mixes: typedArray(Uint32Array),
});

type ClipMaterials = z.infer<typeof CLIP_MATERIALS>;

export function copyMaterials(world: World, rect: Rect): ClipMaterials | undefined {
  const { terrain, materials, stack } = world;
  if (materials.length === 0) return undefined;

  const mixes = readBlock(terrain, 'materials', rect).values;
  if (stack?.layers.some(({ live, hidden }) => !hidden && live?.operation.kind === 'material')) {
    readBlock(unpaintedGround(stack), 'materials', rect).values.forEach((ruled, at) => {
      if (mixes[at] === ruled) mixes[at] = NOT_COPIED;
    });
  }

  return { list: materialsIn(mixes, materials), mixes };
}

/** The list with those of the clip's that it lacks, and the slot there for each of the clip's. */
export function adoptMaterials(own: Materials, { list }: ClipMaterials) {
  const materials = withMaterials(
    own,
    list.map((copied) => ({ ...copied, images: copied.images ?? {} })),
  );
  return { materials, slots: slotsByName(list, materials) };
}
