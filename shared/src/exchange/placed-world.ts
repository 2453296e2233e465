import { placedLayer } from '../features/floors/placed-layer.ts';
import { movedObjects } from '../features/objects/moved.ts';
import { withScattersMoved } from '../features/scatter/moved.ts';
import type { Pose } from '../geometry/pose.ts';
import { changesNothing } from '../terrain/resample/place.ts';
import type { PlacedTerrain } from '../terrain/resample/placed-terrain.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { freeFloors } from '../world/floor-layer.ts';
import { invertAffine, movedPlace } from '../world/geo-place.ts';
import { activeOffset, type World } from '../world/world.ts';
import { checkStructures } from './carry/furniture.ts';
import {
  changedGroups,
  liftOf,
  movedInstance,
  movedPose,
  movedStructure,
  moveOf,
} from './carry/land-move.ts';
import { movedLandmarks } from './carry/landmarks.ts';

/**
 * A world with the terrain that placing made, and so without the layers that made the old one. Each
 * piece of land keeps its place on the globe, and what stands on it.
 */
export function placedWorld(world: World, placed: PlacedTerrain, terrain: Terrain): World {
  if (changesNothing(placed.placement))
    return terrain === world.terrain ? world : { ...world, terrain, stack: null };

  // A long step keeps the rounding of the three points out of the turn.
  const step = 2 ** 20;
  const { cellWidth, cellLength } = placed.source.grid;
  const origin = placed.pointOf(0, 0);
  const [alongX, alongZ] = [
    placed.pointOf(step / cellWidth, 0),
    placed.pointOf(0, step / cellLength),
  ].map(({ x, z }) => ({ x: (x - origin.x) / step, z: (z - origin.z) / step }));
  const toOld = invertAffine([origin.x, alongX.x, alongZ.x, origin.z, alongX.z, alongZ.z]);

  const move = moveOf(placed, activeOffset(world), activeOffset(world));
  const poseOf = (pose: Pose) => movedPose(pose, move);
  const moved = {
    ...world,
    terrain,
    stack: null,
    place: movedPlace(world.place, toOld),
    ...movedLandmarks(world, move),
    structures: world.structures.map((structure) => movedStructure(structure, move)),
    mapInstances: changedGroups(world.mapInstances, (instance) => movedInstance(instance, move)),
    floorLayers: world.floorLayers.map((layer) =>
      placedLayer(freeFloors(layer), placed, liftOf(move), terrain.grid),
    ),
  };
  checkStructures(moved);

  const objects = world.objects && movedObjects(world, world.objects, moved, { ...move, poseOf });
  return withScattersMoved({ ...moved, objects }, poseOf, move.isMirrored);
}
