/** What placing or reprojecting does to land, for what stands on it. World space, in centimetres. */
import { clamp, vector, type Vector } from '../../base/space/vector.ts';
import { axesOf, isUpright, UNPLACED, type Pose } from '../../geometry/pose.ts';
import { mirroredModel, stretchedModel } from '../../geometry/transformed-model.ts';
import type { PlacedTerrain } from '../../terrain/resample/placed-terrain.ts';
import { instanceCount, instancesIn, tableOf, type Instance } from '../../world/instances.ts';
import type { MapInstances } from '../../world/map-instances.ts';
import { mapStamp, structureStamp } from '../../world/stamp.ts';
import { MAX_SCALE, type Structure } from '../../world/structure.ts';

export interface LandMove {
  readonly pointOf: (point: Vector) => Vector;
  /** East and west change places, before it is turned. */
  readonly isMirrored: boolean;
  /** Degrees anticlockwise. */
  readonly turn: number;
  /** How much longer it makes what lies level, and what stands upright. Both are positive. */
  readonly across: number;
  readonly up: number;
}

/** A placement scales stored heights, which lie below world space by the elevation offsets. */
export function moveOf(placed: PlacedTerrain, offsetBefore: number, offsetAfter: number): LandMove {
  const { flip, rotate, scale, heightScale, lift } = placed.placement;
  const { cellWidth, cellLength } = placed.source.grid;

  return {
    pointOf(point) {
      const { x, z } = placed.pointOf(point.x / cellWidth, point.z / cellLength);
      return vector(x, (point.y - offsetBefore) * heightScale + lift + offsetAfter, z);
    },
    isMirrored: flip !== 'none',
    turn: rotate + (flip === 'north-south' ? 180 : 0),
    across: scale,
    // On land that is levelled or turned inside out, a house still stands upright.
    up: heightScale > 0 ? heightScale : 1,
  };
}

/** Where it takes a height of 0. */
export const liftOf = ({ pointOf }: LandMove) => pointOf(vector(0, 0, 0)).y;

/** At its own size. In a mirror it is right for the model with its own x negated. */
export function movedPose<P extends Pose>(pose: P, { pointOf, isMirrored, turn }: LandMove): P {
  return {
    ...pose,
    position: pointOf(pose.position),
    heading: ((turn + (isMirrored ? -pose.heading : pose.heading)) % 360) + 0,
    ...(isMirrored && pose.roll && { roll: -pose.roll }),
  };
}

/** It stretches with the land, so that a bridge still meets its banks. It belongs to no layer. */
export function movedStructure(
  { layer: _layer, ...structure }: Structure,
  move: LandMove,
): Structure {
  const { isMirrored, across, up } = move;
  const moved = { ...movedPose(structure, move), stamp: structureStamp(structure) };

  // Each built-in shape is its own mirror image.
  const model = isMirrored && !moved.shape ? mirroredModel(moved.model) : moved.model;
  const { x, y, z } = moved.scale;
  if (across === up || isUpright(moved)) {
    const [sx, sy, sz] = [x * across, y * up, z * across].map((factor) =>
      clamp(factor, 1 / MAX_SCALE, MAX_SCALE),
    );
    return { ...moved, model, scale: vector(sx, sy, sz) };
  }

  // What leans is sheared, which no pose can say, so it gets a model of its own.
  const [a, b, c] = axesOf({ ...moved, heading: 0 }).map((axis, at) => {
    const size = [x, y, z][at];
    return vector(axis.x * size * across, axis.y * size * up, axis.z * size * across);
  });
  return {
    ...moved,
    model: stretchedModel(model, [a, b, c]),
    shape: null,
    tilt: 0,
    roll: 0,
    scale: UNPLACED.scale,
  };
}

/** At its own size. */
export const movedInstance = (instance: Instance, move: LandMove): Instance => ({
  ...movedPose(instance, move),
  model: move.isMirrored ? mirroredModel(instance.model) : instance.model,
});

/** Each instance is as `change` gives it, or is left out. They belong to no layer, and none is empty. */
export function changedGroups(
  groups: readonly MapInstances[],
  change: (instance: Instance) => Instance | undefined,
): MapInstances[] {
  function* changed({ table }: MapInstances) {
    for (const instance of instancesIn(table)) {
      const after = change(instance);
      if (after) yield after;
    }
  }
  return groups
    .filter(({ hidden }) => !hidden)
    .map((group) => {
      const table = tableOf(changed(group), instanceCount(group.table));
      return { kind: group.kind, table, stamp: mapStamp(group) };
    })
    .filter(({ table }) => instanceCount(table) > 0);
}
