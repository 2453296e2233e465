import { lengthOf, rectAt, widthOf } from '../../base/space/rect.ts';
import { keepingEveryFloor } from './keep-floors.ts';
import type { Grid } from '../../terrain/grid.ts';
import { placeTerrain } from '../../terrain/resample/place.ts';
import { PlacedTerrain } from '../../terrain/resample/placed-terrain.ts';
import { extentOf } from '../../terrain/summary.ts';
import { emptyTerrain } from '../../terrain/terrain.ts';
import { floorLayerTerrain, type FloorLayer } from '../../world/floor-layer.ts';

/** A floor layer of a placed terrain, where that takes it on the cells of `grid`. A floor at 0 goes to `lift`. */
export function placedLayer(
  layer: FloorLayer,
  land: PlacedTerrain,
  lift: number,
  grid: Grid,
): FloorLayer {
  const source = floorLayerTerrain(land.source.grid, layer);
  const placement = { ...land.placement, lift };
  const placed = new PlacedTerrain(source, placement, land.source);
  const cells = { ...grid, bounds: null };

  const corners = placed.cornersOn(cells);
  const sampled =
    widthOf(corners) < 2 || lengthOf(corners) < 2
      ? emptyTerrain({ ...grid, bounds: rectAt(corners.x0, corners.z0, 2, 2) })
      : placeTerrain(placed, cells);
  const moved = placed.fits(cells)
    ? sampled
    : keepingEveryFloor(source, sampled, {
        pointOf: (gx, gz) => placed.pointOf(gx, gz),
        heightOf: (height) => height * placement.heightScale + placement.lift,
      });
  return { ...layer, bounds: extentOf(moved), pages: moved.pages };
}
