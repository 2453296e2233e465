import { intersect, lengthOf, widthOf, type Rect } from '../../base/space/rect.ts';
import { vector } from '../../base/space/vector.ts';
import { forEachPagePart } from '../../terrain/block.ts';
import type { BoundedGrid, Grid } from '../../terrain/grid.ts';
import { heightRange } from '../../terrain/summary.ts';
import { emptyTerrain } from '../../terrain/terrain.ts';
import { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { floorLayerTerrain, type FloorLayer } from '../../world/floor-layer.ts';
import type { Instance } from '../../world/instances.ts';
import type { Furniture } from '../carry/furniture.ts';
import { changedGroups, movedInstance, movedStructure, type LandMove } from '../carry/land-move.ts';
import { reaches } from '../carry/reaches.ts';
import type { Pair } from '../../base/options/schema.ts';
import { cornersWithin, footprintOf, shifted, type CornerMap } from './lattice.ts';
import { pasteUnder } from './paste.ts';
import { warpHeights } from './warp.ts';

/** From one grid's corners to another's: a step of whole corners, or any map and its inverse. */
export type Regridding =
  { readonly shift: Pair } | { readonly forth: CornerMap; readonly back: CornerMap };

/** What stands on the grid `from`, as far as it reaches the bounds of `to`. `offset` is the new one. */
export function regridFurniture(
  furniture: Furniture,
  from: Grid,
  to: BoundedGrid,
  how: Regridding,
  offset = furniture.offset,
): Furniture {
  const forth: CornerMap =
    'shift' in how ? (cx, cz) => [cx + how.shift[0], cz + how.shift[1]] : how.forth;
  const lift = offset - furniture.offset;

  function moveAt({ position: { x, y, z } }: Instance): LandMove {
    const [[gx, gz], [northX, northZ]] = [0, 1].map((step) =>
      forth(x / from.cellWidth, z / from.cellLength + step),
    );
    const turn =
      (Math.atan2((northX - gx) * to.cellWidth, (northZ - gz) * to.cellLength) * 180) / Math.PI;
    const pointOf = () => vector(gx * to.cellWidth, y + lift, gz * to.cellLength);
    return { pointOf, turn, isMirrored: false, across: 1, up: 1 };
  }

  function sampled(layer: FloorLayer): FloorLayer[] {
    const source = floorLayerTerrain(from, layer);
    const reach: Rect =
      'shift' in how
        ? shifted(layer.bounds, how.shift)
        : cornersWithin(footprintOf(layer.bounds, forth));
    const bounds = intersect(reach, to.bounds);
    if (!(widthOf(bounds) >= 2 && lengthOf(bounds) >= 2)) return [];

    const edit = new TerrainEdit(emptyTerrain({ ...to, bounds }));
    if ('shift' in how) pasteUnder(edit, source, how.shift, bounds);
    forEachPagePart(bounds, (_px, _pz, part) => {
      const { values } =
        'shift' in how ? edit.read('heights', part) : warpHeights(source, how.back, part);
      edit.write('heights', { rect: part, values: values.map((height) => height + lift) });
    });
    const terrain = edit.commit();
    const { min, max } = heightRange(terrain);
    return min > max ? [] : [{ ...layer, bounds, pages: terrain.pages }];
  }

  return {
    materials: furniture.materials,
    structures: furniture.structures
      .map((structure) => movedStructure(structure, moveAt(structure)))
      .filter((structure) => reaches(structure, to, to.bounds)),
    mapInstances: changedGroups(furniture.mapInstances, (instance) => {
      const moved = movedInstance(instance, moveAt(instance));
      return reaches(moved, to, to.bounds) ? moved : undefined;
    }),
    floorLayers: furniture.floorLayers.flatMap(sampled),
    offset,
  };
}
