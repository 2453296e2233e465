import type { Point, Vector } from '../space/vector.ts';
import type { World } from '../world/world.ts';
import { Follower } from './follower.ts';

/** What the walker did. Both lists begin with the start. */
export interface Walked {
  readonly corners: readonly Vector[];
  readonly trail: readonly Vector[];
  readonly hindrance: string | null;
}

/** Centimetres. */
const STRIDE = 50;

/** In walker's heights, to either side. */
const SIDESTEPS = [0.25, -0.25, 0.6, -0.6, 1.5, -1.5];

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.z - b.z);

/** Walks to each goal in turn, until it is stopped. */
export function walkThrough(world: World, start: Vector, goals: readonly Point[]): Walked {
  const [corners, trail] = [[start], [start]];

  for (const [at, goal] of goals.entries()) {
    const here = corners[corners.length - 1];
    // float32 leaves the mesh's own ends a hair away from the true ones.
    const isLast = at === goals.length - 1;
    if (!isLast && Math.min(apart(goal, here), apart(goal, goals[at + 1])) < 1) continue;

    const leg = walkLeg(world, here, goal);
    corners.push(...leg.corners.slice(1));
    for (const point of leg.trail.slice(1)) trail.push(point);
    if (leg.hindrance) return { corners, trail, hindrance: leg.hindrance };
  }
  return { corners, trail, hindrance: null };
}

/**
 * Where a ledge runs into a hill, voxels misjudge the place at which it becomes low enough to step
 * onto, and the shortest route passes just there. A little to one side, it is.
 */
function walkLeg(world: World, from: Vector, goal: Point): Walked {
  const direct = walkStraight(world, from, [goal]);
  if (!direct.hindrance) return direct;

  const { x, z } = direct.corners[1];
  for (const sidestep of SIDESTEPS) {
    const share = (sidestep * world.settings.walker.height) / apart(from, goal);
    const aside = { x: x + (goal.z - from.z) * share, z: z - (goal.x - from.x) * share };
    const walked = walkStraight(world, from, [aside, goal]);
    if (!walked.hindrance) return walked;
  }
  return direct;
}

function walkStraight(world: World, from: Vector, goals: readonly Point[]): Walked {
  const [corners, trail] = [[from], [from]];

  for (const goal of goals) {
    const follower = new Follower(world, corners[corners.length - 1], [goal]);
    while (!follower.isDone) {
      follower.advance(STRIDE);
      trail.push(follower.feet);
    }
    corners.push(follower.feet);
    if (follower.hindrance) return { corners, trail, hindrance: follower.hindrance };
  }
  return { corners, trail, hindrance: null };
}
