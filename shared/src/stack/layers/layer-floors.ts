/** The floor layers that a live layer builds, as an import does. */
import { withDefaults } from '../../base/options/schema.ts';
import { freeName } from '../../features/floors/edit-structures.ts';
import { placedLayer } from '../../features/floors/placed-layer.ts';
import { haveSameCells, type Grid } from '../../terrain/grid.ts';
import { PLACE_OPTIONS } from '../../terrain/resample/place-options.ts';
import { PlacedTerrain } from '../../terrain/resample/placed-terrain.ts';
import { floorLayerTerrain, type FloorLayer } from '../../world/floor-layer.ts';
import { nextId } from '../../world/structure.ts';

/** A floor layer on the cells of `from`, lifted and put on those of `to`. */
export function floorsOn(to: Grid, from: Grid, floors: FloorLayer, lift = 0): FloorLayer {
  if (lift === 0 && haveSameCells(from, to)) return floors;

  const unmoved = new PlacedTerrain(floorLayerTerrain(from, floors), withDefaults(PLACE_OPTIONS));
  return placedLayer(floors, unmoved, lift, to);
}

/** Each fresh one takes the place of the layer's `old` one, whose name, tint and hiding it keeps. */
export function withFloorsBuilt(
  list: readonly FloorLayer[],
  layer: number,
  fresh: readonly FloorLayer[],
  old: readonly FloorLayer[],
): FloorLayer[] {
  const built = [...list];
  fresh.forEach((floors, place) => {
    const was = old.at(place);
    const isHidden = was ? was.byHand?.hidden === true : floors.hidden;
    built.push({
      ...floors,
      id: was && !built.some(({ id }) => id === was.id) ? was.id : nextId(built),
      name: was?.name ?? freeName(built, floors.name),
      tint: (was ?? floors).tint,
      hidden: isHidden,
      layer,
      ...(isHidden && { byHand: { hidden: true } }),
    });
  });
  return fresh.length > 0 ? built.sort((a, b) => a.id - b.id) : built;
}
