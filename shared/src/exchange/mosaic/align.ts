/** Puts one world where it lies on another's map, so that it can be merged there. */
import { InputError } from '../../base/errors.ts';
import { advice, composed, optionName } from '../../base/notes.ts';
import { areaOf, intersect, lengthOf, widthOf } from '../../base/space/rect.ts';
import { forEachPagePart } from '../../terrain/block.ts';
import { ALL_CORNERS, describeCell } from '../../terrain/grid.ts';
import { extentOf } from '../../terrain/summary.ts';
import { emptyTerrain, type Terrain } from '../../terrain/terrain.ts';
import { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { isSameSystem } from '../../world/geo-place.ts';
import type { World } from '../../world/world.ts';
import { furnitureOf, type Furniture } from '../carry/furniture.ts';
import { boundsHolding } from './grow-to-hold.ts';
import { cornerMap, cornersWithin, footprintOf, latticeOf, middleOf } from './lattice.ts';
import { shareBody, shifted, wholeShift } from './lattice.ts';
import { pasteUnder } from './paste.ts';
import { regridFurniture } from './regrid-furniture.ts';
import { warpHeights } from './warp.ts';
import { withSurfaceWarped } from './warp-surface.ts';

export interface Aligned {
  /** The source's ground, on the target's cells. */
  readonly terrain: Terrain;
  /** What stands on it, on the same cells. */
  readonly furniture: Furniture;
  readonly notes: string[];
}

/** Undefined unless both have a place. It may reach as far as the target could grow. */
export async function alignByPlace(source: World, target: World): Promise<Aligned | undefined> {
  if (!source.place || !target.place) return undefined;

  const { grid } = target.terrain;
  const from = latticeOf(source.place, source.terrain.grid);
  const to = latticeOf(target.place, grid);
  if (!(await shareBody(from, to))) throw new InputError('it lies on another body than the world');

  const [corners, present] = [extentOf(source.terrain), extentOf(target.terrain)];
  const toTarget = await cornerMap(from, to, middleOf(present));
  const toSource = await cornerMap(to, from, middleOf(corners));
  if (!toTarget || !toSource) {
    throw new InputError(
      composed(
        `places in ${from.system.name} cannot be turned into places in ${to.system.name}`,
        advice(': place it with ', optionName('corner')),
      ),
    );
  }

  const shift = wholeShift(toTarget, corners);
  const reach = shift ? shifted(corners, shift) : cornersWithin(footprintOf(corners, toTarget));
  const room = boundsHolding(target, reach) ?? grid.bounds ?? ALL_CORNERS;

  const bounds = intersect(reach, room);
  if (widthOf(bounds) < 2 || lengthOf(bounds) < 2) {
    throw new InputError(
      composed(
        'on the map it lies too far from the world',
        advice(': ', optionName('corner'), ' puts it elsewhere'),
      ),
    );
  }

  const edit = new TerrainEdit(emptyTerrain({ ...grid, bounds }));
  if (shift) pasteUnder(edit, source.terrain, shift, bounds);
  else {
    withSurfaceWarped(edit, source.terrain, toSource, bounds, () =>
      forEachPagePart(bounds, (_px, _pz, part) =>
        edit.write('heights', warpHeights(source.terrain, toSource, part)),
      ),
    );
  }

  const change = isSameSystem(from.system, to.system)
    ? 'resampled'
    : `reprojected from ${from.system.name} to ${to.system.name},`;
  const notes = [
    'It is put where it lies on the map.',
    !shift && `It is ${change} onto the world's cells of ${describeCell(grid)}.`,
    areaOf(bounds) < areaOf(reach) && "What lies beyond the world's edge is left out.",
  ].filter((note) => typeof note === 'string');

  const how = shift ? { shift } : { forth: toTarget, back: toSource };
  const furniture = regridFurniture(
    furnitureOf(source),
    source.terrain.grid,
    { ...grid, bounds },
    how,
  );
  return { terrain: edit.commit(), furniture, notes };
}
