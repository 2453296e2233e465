import { intersect, type Rect } from '../../base/space/rect.ts';
import { forEachPagePart, readBlock } from '../../terrain/block.ts';
import { pageRect } from '../../terrain/page.ts';
import { emptyTerrain, type Terrain } from '../../terrain/terrain.ts';
import { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { tintFor, type FloorLayer } from '../../world/floor-layer.ts';
import { nextId } from '../../world/structure.ts';
import type { World } from '../../world/world.ts';
import { freeName, itemWithId } from './edit-structures.ts';

export type NewFloorLayer = Pick<FloorLayer, 'name' | 'bounds' | 'pages'>;
export type FloorLayerChanges = Partial<Pick<FloorLayer, 'name' | 'tint' | 'hidden'>>;

export function addFloorLayer(world: World, { name, bounds, pages }: NewFloorLayer): World {
  const { floorLayers } = world;
  const id = nextId(floorLayers);
  const layer = {
    id,
    name: freeName(floorLayers, name),
    tint: tintFor(id),
    hidden: false,
    bounds,
    pages,
  };
  return { ...world, floorLayers: [...floorLayers, layer] };
}

export function changeFloorLayer(world: World, id: number, changes: FloorLayerChanges): World {
  const old = itemWithId(world.floorLayers, id, 'floor layer');
  const keys = Object.keys(changes) as (keyof FloorLayerChanges)[];
  if (keys.every((key) => changes[key] === old[key])) return world;

  const { hidden } = changes;
  const byHand = old.layer !== undefined && hidden !== undefined && { byHand: { hidden } };
  const floorLayers = world.floorLayers.map((layer) =>
    layer === old ? { ...old, ...changes, ...byHand } : layer,
  );
  return { ...world, floorLayers };
}

/** A terrain's heights alone, within other bounds. `change` may rewrite each page's worth. */
export function heightsWithin(
  source: Terrain,
  bounds: Rect,
  change?: (heights: Float32Array) => void,
): Terrain {
  const edit = new TerrainEdit(emptyTerrain({ ...source.grid, bounds }));

  for (const { px, pz } of source.pages.list()) {
    forEachPagePart(intersect(pageRect(px, pz), bounds), (_px, _pz, part) => {
      const block = readBlock(source, 'heights', part);
      change?.(block.values);
      edit.write('heights', block);
    });
  }
  return edit.commit();
}
