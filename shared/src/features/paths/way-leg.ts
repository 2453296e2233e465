/** One stretch of a found road, between two of the points that it was given. */
import { InputError, unlessRefused } from '../../base/errors.ts';
import { withDefaults } from '../../base/options/schema.ts';
import { partOf, type Progress } from '../../base/progress.ts';
import { formatDistance, formatNumber } from '../../base/space/units.ts';
import { distanceBetween, vector, type Point } from '../../base/space/vector.ts';
import { storedSeaLevel } from '../../world/water.ts';
import type { World } from '../../world/world.ts';
import { gradeRoad, stationsOf } from './lay-path.ts';
import type { Path, PathPoint } from './path.ts';
import { PATH_KINDS } from './path-kinds.ts';
import { diagonalOf } from './spine.ts';
import { fitPoints, thinPoints } from './way-points.ts';
import { guideTo } from './way-guide.ts';
import type { Land } from './way-land.ts';
import { searchWay, SHARP_TURN } from './way-search.ts';

/**
 * Tried in turn. `reach` is how far it looks, in distances between the ends. It uses a `share` of the
 * gradient, since the curve through its points is a little shorter. A cliff takes more `digging`.
 */
const ATTEMPTS = [
  { reach: 2, share: 0.92, digging: 1 },
  { reach: 2, share: 0.85, digging: 5 },
  { reach: 6, share: 0.85, digging: 1 },
  { reach: 6, share: 0.75, digging: 40 },
];

/** A step is at least this share of the least length, so that cost does not follow the cells. */
const FINEST_STEP = 1 / 200;

/** In steps: how far the curve may stray from what was found. */
const STRAY = 0.25;

/** The least length of road that it looks for is at most this many cells. */
const MOST_CELLS = 50_000;

export interface Setting {
  readonly world: World;
  readonly land: Land;
  readonly beneath: readonly Path[];
  /** From the centre line to the bed's edge. */
  readonly bed: number;
}

export function canBeLaid({ world, land, beneath }: Setting, road: Path): boolean {
  const stations = unlessRefused(() => stationsOf(world.terrain, road));
  if (!stations?.slice(1).every((to, index) => land.carries(stations[index], to))) return false;

  const toBothEnds = { ...road, options: { ...road.options, freeEnd: false } };
  return (
    unlessRefused(() =>
      gradeRoad(world.terrain, stations, toBothEnds, beneath, storedSeaLevel(world)),
    ) !== undefined
  );
}

export const foundAt = ({ x, z }: Point): PathPoint => ({
  x: Math.round(x),
  z: Math.round(z),
  found: true,
});

/** For a road of two points, which `between` names. */
export function findLeg(
  setting: Setting,
  road: Path,
  between: string,
  progress: Progress,
): PathPoint[] {
  const { world, land, bed } = setting;
  const { grid } = world.terrain;
  const options = withDefaults(PATH_KINDS.road.options, road.options);
  const [first, last] = road.points;
  const ends = road.points.map(({ x, z, height }) => vector(x, height ?? land.heightAt(x, z), z));
  const distance = distanceBetween(first, last);
  if (distance === 0) throw new InputError('a path needs two points that are apart');

  const percent = `${formatNumber(100 * options.gradient, 1)}%`;
  const rise = Math.abs(ends[1].y - ends[0].y);
  const least = Math.max(distance, rise / options.gradient);
  if (!(least <= MOST_CELLS * diagonalOf(grid))) {
    throw new InputError(
      `a gradient of ${percent} is too gentle to climb ${formatDistance(rise)}: raise it`,
    );
  }

  // It starts from the higher end, since a summit leaves the least room to turn.
  const isBack = ends[1].y > ends[0].y;
  const [start, goal] = isBack ? ends.toReversed() : ends;
  const radius = 2 * bed + diagonalOf(grid) / 2;
  const step = Math.max(radius * SHARP_TURN, least * FINEST_STEP);
  const room = Math.max(distance, least / 6) + 4 * step;

  let isCutOff = true;
  for (const [index, { reach, share, digging }] of ATTEMPTS.entries()) {
    const ofAttempt = partOf(progress, 1 - 4 ** -index, 1 - 4 ** -(index + 1));
    ofAttempt(0);
    const gradient = share * options.gradient;
    const guide = guideTo(land, {
      goal,
      reach: reach * room,
      spacing: step / 2,
      gradient: digging * gradient,
    });
    if (guide(start.x, start.z) === Infinity) continue;

    isCutOff = false;
    const search = { land, guide, start, goal, gradient, bed, radius, step, digging };
    const found = searchWay(search, ofAttempt);
    if (!found) continue;

    // The search left some of the gradient in hand, and thinning may use half of that.
    const thinning = { ...search, gradient: (gradient + options.gradient) / 2 };
    const fitted = fitPoints(found, search, STRAY * step);
    for (const through of [thinPoints(fitted, thinning), fitted, found]) {
      const inner = through.slice(1, -1).map(foundAt);
      const points = [first, ...(isBack ? inner.reverse() : inner), last];
      if (canBeLaid(setting, { ...road, points })) return points;
    }
  }

  throw new InputError(
    isCutOff
      ? `no way was found: the sea, holes, gaps or models lie between ${between}`
      : `no way was found within ${percent} between ${between}. Raise the gradient, narrow the road, or move a point`,
  );
}
