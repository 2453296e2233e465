import * as z from 'zod/mini';
import * as option from '../../base/options/declare.ts';
import { withDefaults } from '../../base/options/schema.ts';
import { areaOf, type Rect } from '../../base/space/rect.ts';
import { pureMix } from '../../terrain/material-mix.ts';
import type { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { OPTION_VALUES } from '../../world/fields.ts';
import { materialNamed } from '../../world/material.ts';
import { MATERIAL_NAME, materialOption } from '../../world/material-fields.ts';
import { operation } from '../../world/operation.ts';
import type { World } from '../../world/world.ts';
import type { Chosen } from '../sculpt/brush.ts';
import { checkChosen, describeLimits, suitable } from '../sculpt/chosen.ts';
import type { Touch } from '../sculpt/dab-spacer.ts';
import { COMMON_OPTIONS, outlineOf } from '../sculpt/footprint.ts';
import { dabsOf, editByDabs, optionsFrom, STROKE, TOUCHES } from '../sculpt/tool-operation.ts';
import {
  layMixes,
  unpaintedGround,
  withCellsBefore,
  withMaterial,
} from '../../world/lay-material.ts';

export interface MaterialStyle {
  /** Not needed for erasing. */
  readonly material?: string;
  readonly options: Chosen;
  /** Takes the ground back to what the rules give it. */
  readonly erases: boolean;
}

/** `world` must list the material already: see `withMaterial`. */
export function materialDab(world: World, edit: TerrainEdit, style: MaterialStyle, touch: Touch) {
  const outline = outlineOf(
    edit.base,
    withDefaults(COMMON_OPTIONS, style.options),
    touch,
    'corners',
  );
  const bare = world.stack ? unpaintedGround(world.stack) : pureMix(0);
  const source = style.erases
    ? bare
    : pureMix(materialNamed(world.materials, style.material ?? '').slot);

  function sharesOf(corners: Rect): Float32Array {
    const shares = new Float32Array(areaOf(corners));
    outline.weigh(corners, shares);
    return shares;
  }
  layMixes(edit, world.materials, source, withCellsBefore(outline.rect), sharesOf, edit);
}

const FIELDS = z.object({
  material: z.optional(MATERIAL_NAME),
  options: OPTION_VALUES,
  erases: z.boolean(),
  dabs: TOUCHES,
});

export const PAINT_MATERIAL = operation('paint-material', FIELDS, {
  apply(before, { dabs, ...style }, progress) {
    checkChosen(COMMON_OPTIONS, style.options);
    if (style.erases && before.materials.length === 0) return before;

    const world = style.erases ? before : withMaterial(before, style.material ?? '').world;
    return editByDabs(world, dabs, progress, (edit, dab) => materialDab(world, edit, style, dab));
  },
  limits: ({ options }) => describeLimits(options),
  forms: (form) => [
    form({
      name: 'paint-material',
      help: 'Paint a material with a soft brush, above the rules',
      ...optionsFrom(COMMON_OPTIONS, {
        name: { ...materialOption('The material to paint'), default: 'soil' },
        erase: option.flag('Erase', 'Take paint away, back to what the rules lay'),
      }),
      points: STROKE,
      toFields: (input) => ({
        ...(!input.options.erase && { material: String(input.options.name) }),
        options: suitable(COMMON_OPTIONS, input.options),
        erases: input.options.erase === true,
        dabs: dabsOf(input),
      }),
    }),
  ],
});
