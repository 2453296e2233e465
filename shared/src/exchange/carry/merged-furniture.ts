/** The structures, instances and floor layers that a merge brings, as its step holds them and as they end up. */
import * as z from 'zod/mini';
import { InputError } from '../../base/errors.ts';
import { remembered } from '../../base/remembered.ts';
import { add, vector } from '../../base/space/vector.ts';
import { floorLayerFields, floorLayerFrom, LAYER } from '../../features/floors/operations.ts';
import { placedLayer } from '../../features/floors/placed-layer.ts';
import type { Blend } from '../../terrain/resample/place-options.ts';
import type { PlacedTerrain } from '../../terrain/resample/placed-terrain.ts';
import { heightAt } from '../../terrain/query/height.ts';
import { byPages, writeEach } from '../../terrain/resample/write-each.ts';
import { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { typedArray } from '../../world/fields.ts';
import { FLOOR_LAYER_FIELDS, STRUCTURE_FIELDS } from '../../world/floor-fields.ts';
import { floorLayerTerrain, type FloorLayer } from '../../world/floor-layer.ts';
import { checkTable } from '../../world/instance-limits.ts';
import type { Instance } from '../../world/instances.ts';
import { modelFrom, STORED_MODEL, storedModel } from '../../world/model-fields.ts';
import { activeOffset, type World } from '../../world/world.ts';
import { reaches } from './reaches.ts';
import { isBare, type Furniture } from './furniture.ts';
import { changedGroups, liftOf, movedInstance, movedStructure, moveOf } from './land-move.ts';

const GROUP = z.object({
  kind: z.enum(['object', 'scatter']),
  models: z.array(z.int()),
  model: typedArray(Uint32Array),
  ids: typedArray(Uint32Array),
  poses: typedArray(Float64Array),
  flags: typedArray(Uint8Array),
});

export const STORED_FURNITURE = z.object({
  models: z.array(STORED_MODEL),
  structures: z.array(z.extend(STRUCTURE_FIELDS, { model: z.int() })),
  mapInstances: z.optional(z.array(GROUP)),
  floorLayers: z.array(z.extend(FLOOR_LAYER_FIELDS, LAYER.shape)),
  offset: z.number(),
});
type StoredFurniture = z.infer<typeof STORED_FURNITURE>;

/** Undefined if there is none. */
export function storedFurniture(furniture: Furniture): StoredFurniture | undefined {
  if (isBare(furniture)) return undefined;

  const { structures, mapInstances, floorLayers, offset } = furniture;
  const inTables = mapInstances.flatMap(({ table }) => table.models);
  const models = [...new Set([...structures.map(({ model }) => model), ...inTables])];
  const places = new Map(models.map((model, place) => [model, place]));
  return {
    models: models.map(storedModel),
    structures: structures.map((structure) => ({
      ...structure,
      model: places.get(structure.model) ?? 0,
    })),
    mapInstances: mapInstances.map(({ kind, table }) => ({
      kind,
      ...table,
      models: table.models.map((model) => places.get(model) ?? 0),
    })),
    floorLayers: floorLayers.map((layer) => ({ ...layer, ...floorLayerFields(layer) })),
    offset,
  };
}

const standingIn = remembered(({ models, structures, mapInstances = [] }: StoredFurniture) => {
  function modelAt(place: number) {
    if (!(place in models)) throw new InputError(`there is no model ${place}`);
    return modelFrom(models[place]);
  }
  return {
    structures: structures.map((structure) => ({ ...structure, model: modelAt(structure.model) })),
    groups: mapInstances.map(({ kind, ...lists }) => {
      const table = { ...lists, models: lists.models.map(modelAt) };
      checkTable(table);
      return { kind, table };
    }),
  };
});

/** `world` is as it was before the merge. Where heights are added, they rise by its ground too. */
export function mergedFurniture(
  world: World,
  stored: StoredFurniture,
  placed: PlacedTerrain,
  { merge }: Blend,
) {
  const { terrain } = world;
  const { grid } = terrain;
  const move = moveOf(placed, stored.offset, activeOffset(world));
  const rise = (x: number, z: number) => (merge === 'add' ? heightAt(terrain, x, z) || 0 : 0);

  function raised(layer: FloorLayer): FloorLayer {
    const edit = new TerrainEdit(floorLayerTerrain(grid, layer));
    byPages([layer.bounds], (part) =>
      writeEach(edit, 'heights', part, (x, z, height) => height + rise(x, z)),
    );
    return { ...layer, pages: edit.commit().pages };
  }

  function landed<T extends Instance>(one: T): T | undefined {
    const at = one.position;
    if (grid.bounds && !reaches(one, grid, grid.bounds)) return undefined;
    return { ...one, position: add(at, vector(0, rise(at.x, at.z), 0)) };
  }

  const standing = standingIn(stored);
  const structures = standing.structures.flatMap((one) => landed(movedStructure(one, move)) ?? []);
  const mapInstances = changedGroups(standing.groups, (one) => landed(movedInstance(one, move)));
  const floorLayers = stored.floorLayers
    .map((layer) =>
      placedLayer(
        { ...layer, ...floorLayerFrom(placed.source.grid, layer) },
        placed,
        liftOf(move),
        grid,
      ),
    )
    .map((layer) => (merge === 'add' ? raised(layer) : layer));
  return { structures, mapInstances, floorLayers };
}
