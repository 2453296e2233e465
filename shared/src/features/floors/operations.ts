import * as z from 'zod/mini';
import { InputError } from '../../base/errors.ts';
import { shapeMesh } from '../../geometry/shapes.ts';
import type { Grid } from '../../terrain/grid.ts';
import { PAGE_AREA, pageRect } from '../../terrain/page.ts';
import { emptyTerrain } from '../../terrain/terrain.ts';
import { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { fieldsOf, RECT, typedArray } from '../../world/fields.ts';
import { FLOOR_LAYER_FIELDS, STRUCTURE_FIELDS } from '../../world/floor-fields.ts';
import { modelFrom, STORED_MODEL } from '../../world/model-fields.ts';
import { operation } from '../../world/operation.ts';
import type { World } from '../../world/world.ts';
import { BAKE_OPTIONS, bakeFloorLayers, bakeStructures, notesOnBake } from './bake.ts';
import { addFloorLayer, changeFloorLayer, type NewFloorLayer } from './edit-layers.ts';
import { addStructure, changeStructure, itemWithId } from './edit-structures.ts';
import { worldModels } from './world-models.ts';

const id = z.int();
const floats = typedArray(Float32Array);
const layerChanges = z.partial(z.omit(FLOOR_LAYER_FIELDS, { id: true, layer: true, byHand: true }));
const structureChanges = z.partial(
  z.omit(STRUCTURE_FIELDS, { id: true, layer: true, byHand: true, stamp: true }),
);

const NEW_STRUCTURE = z.object({
  fields: structureChanges,
  geometry: z.optional(STORED_MODEL),
  /** One that the world has already, by its name in `worldModels`. */
  model: z.optional(z.string()),
});

export const LAYER = z.object({
  name: z.string(),
  bounds: RECT,
  pages: z.array(
    z.object({
      px: z.int(),
      pz: z.int(),
      heights: z.union([z.number(), floats.check(z.length(PAGE_AREA))]),
    }),
  ),
});

/** What 'add-layer' takes. It shares the layer's own memory. */
export function floorLayerFields({ name, bounds, pages }: NewFloorLayer): z.infer<typeof LAYER> {
  const filled = pages.list().filter(({ page }) => page.gaps < PAGE_AREA);
  return {
    name,
    bounds,
    pages: filled.map(({ px, pz, page }) => ({ px, pz, heights: page.heights })),
  };
}

export function floorLayerFrom(
  grid: Grid,
  { name, bounds, pages }: z.infer<typeof LAYER>,
): NewFloorLayer {
  const edit = new TerrainEdit(emptyTerrain({ ...grid, bounds }));
  for (const { px, pz, heights } of pages) {
    if (typeof heights === 'number') edit.fill('heights', pageRect(px, pz), heights);
    else edit.write('heights', { rect: pageRect(px, pz), values: heights });
  }
  return { name, bounds, pages: edit.commit().pages };
}

function without(world: World, key: 'structures' | 'floorLayers', id: number, kind: string): World {
  const item = itemWithId<{ id: number; name: string; layer?: number }>(world[key], id, kind);
  if (item.layer !== undefined) {
    throw new InputError(
      `its layer would build ${item.name} again: hide it, or change or merge the layer`,
    );
  }
  return { ...world, [key]: world[key].filter((other) => other !== item) };
}

export const FLOOR_OPERATIONS = [
  operation('add-structure', NEW_STRUCTURE, {
    apply(world, { fields, geometry, model: name }) {
      if (name !== undefined) {
        const named = worldModels(world).get(name);
        if (!named) throw new InputError(`the world has no model named ${name}`);
        return addStructure(world, named, fields);
      }

      const model = geometry ? modelFrom(geometry) : fields.shape && shapeMesh(fields.shape);
      if (!model) throw new InputError('a structure needs a shape or a mesh');
      return addStructure(world, model, fields);
    },
  }),

  operation('copy-structure', z.object({ id, changes: structureChanges }), {
    apply(world, { id, changes }) {
      const original = itemWithId(world.structures, id, 'structure');
      return addStructure(world, original.model, {
        ...original,
        ...(original.layer && { layer: undefined, byHand: undefined }),
        ...(original.stamp && { stamp: undefined }),
        ...changes,
      });
    },
  }),

  operation('change-structure', z.object({ id, changes: structureChanges }), {
    apply: (world, { id, changes }) => changeStructure(world, id, changes),
  }),

  operation('remove-structure', z.object({ id }), {
    apply: (world, { id }) => without(world, 'structures', id, 'structure'),
  }),

  operation('add-layer', LAYER, {
    apply: (world, layer) => addFloorLayer(world, floorLayerFrom(world.terrain.grid, layer)),
  }),

  operation('change-layer', z.object({ id, changes: layerChanges }), {
    apply: (world, { id, changes }) => changeFloorLayer(world, id, changes),
  }),

  operation('remove-layer', z.object({ id }), {
    apply: (world, { id }) => without(world, 'floorLayers', id, 'floor layer'),
  }),

  operation('bake-structures', z.object(fieldsOf(BAKE_OPTIONS)), {
    apply: bakeStructures,
    // Structures and layers come in with the input, by --structure and --layer.
    forms: (form) => [
      form({
        name: 'bake-structures',
        help: "turn the structures' floors into floor layers",
        options: BAKE_OPTIONS,
        toFields({ world, options, note }) {
          for (const line of notesOnBake(world, bakeFloorLayers(world, options.finer).report))
            note(line);
          return options;
        },
      }),
    ],
  }),
];
