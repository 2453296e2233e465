/**
 * A road with more heights to meet than the ground at its ends: its points' own, and other roads'. A
 * profile is graded through them all, and then its triangles are eased until they keep the gradient.
 */
import { InputError } from '../../base/errors.ts';
import { withDefaults } from '../../base/options/schema.ts';
import { formatDistance } from '../../base/space/units.ts';
import { clamp } from '../../base/space/vector.ts';
import type { Grid } from '../../terrain/grid.ts';
import { cornerHeight, type Terrain } from '../../terrain/terrain.ts';
import { checkReach, gradientBetween, nameOf, pointAnchors, type Anchor } from './anchors.ts';
import type { Station } from './centre-line.ts';
import { ease, type Rule } from './ease.ts';
import { extentsOf, type Path } from './path.ts';
import { PATH_KINDS } from './path-kinds.ts';
import { cutAndFilled, cutDown, groundAlong, smoothed } from './profile.ts';
import { smoothingReach } from './road.ts';
import { courseOf, type Course } from './road-course.ts';
import type { RoadsMet } from './roads-met.ts';
import {
  blend,
  cornerKey,
  diagonalOf,
  finely,
  profileOf,
  sampled,
  slopeLimits,
  spineOf,
  spotAt,
  type Bed,
  type Spine,
} from './spine.ts';

export function isAnchored(grid: Grid, stations: readonly Station[], path: Path, met?: RoadsMet) {
  if (path.points.some(({ height }) => height !== undefined)) return true;
  return (
    met !== undefined && spineOf(grid, stations).corners.some((corner) => met.holds(...corner))
  );
}

/** Shares of the gradient to grade the profile with. A gentler one leaves the triangles more room. */
const SHARES = [0.97, 0.8, 0.4];

/** Centimetres by which a point may miss its height. */
const SLIGHT = 0.01;

/**
 * A height for each station: the ground's, cut and filled to keep `gradient` and pass every anchor. As
 * far as those allow, it is nowhere below `least`.
 */
function profileThrough(
  { stations, links: lengths }: Course,
  anchors: readonly Anchor[],
  ground: readonly number[],
  least: readonly number[],
  gradient: number,
  reach: number,
): number[] {
  const gradients = stations.map(() => gradient);
  anchors.slice(1).forEach((to, index) => {
    const from = anchors[index];
    gradients.fill(Math.max(gradient, gradientBetween(stations, from, to)), from.at, to.at);
  });
  const links = lengths.map((link) => ({ ...link, rise: link.rise * gradients[link.from] }));

  const [highest, lowest] = [1, -1].map((sign) => {
    const known = stations.map(() => Infinity);
    for (const { at, height } of anchors) known[at] = sign * height;
    return cutDown(known, links).map((height) => sign * height);
  });
  const sunk = cutDown(
    least.map((height) => -height),
    links,
  );
  const graded = (heights: readonly number[]) =>
    cutAndFilled(
      smoothed(stations, heights, reach).map((height, at) =>
        clamp(Math.max(height, -sunk[at]), lowest[at], highest[at]),
      ),
      links,
    );
  return graded(graded(ground));
}

/**
 * What keeps the other roads within their gradients while corners that they share move. Their other
 * corners follow the spine's in `heights`, which is added to.
 */
function rulesOfOthers(
  terrain: Terrain,
  spine: Spine,
  met: RoadsMet,
  isHeld: readonly boolean[],
  heights: number[],
): Rule[] {
  const places = new Map(spine.corners.map((corner, place) => [cornerKey(...corner), place]));
  const treads = new Set(
    spine.corners.flatMap((corner, place) => (isHeld[place] ? met.treadsAt(...corner) : [])),
  );

  return [...treads].flatMap(({ corners, rates, gradient }) => {
    const before = corners.map((corner) => cornerHeight(terrain, ...corner));
    const slope = Math.abs(blend([0, 1, 2], rates, before));
    if (Number.isNaN(slope)) return [];

    const [limit] = slopeLimits(terrain.grid, { crossings: [{ rates }] }, before, gradient);
    const at = corners.map(
      (corner, part) => places.get(cornerKey(...corner)) ?? heights.push(before[part]) - 1,
    );
    return [{ corners: at, parts: rates, middle: 0, slack: Math.max(limit, slope) }];
  });
}

function junctionAnchors(
  { spine, stations }: Course,
  isHeld: readonly boolean[],
  met: RoadsMet,
  within: number,
) {
  const meeting = spine.crossings.filter(({ corners }) => corners.some((place) => isHeld[place]));
  const touched = new Set(meeting.flatMap(({ station }) => [station, station + 1]));
  return [...touched].flatMap((at): Anchor[] => {
    const bed = met.bedNear(stations[at], within);
    return bed ? [{ at, height: bed.height }] : [];
  });
}

/** What a lake or river asks of a road. */
export interface OverWater {
  readonly anchors?: readonly Anchor[];
  /** For each station, the height that it keeps above where it can; or −Infinity. */
  readonly least?: readonly number[];
}

export function anchoredBed(
  terrain: Terrain,
  coarse: readonly Station[],
  path: Path,
  met?: RoadsMet,
  { anchors: overWater = [], least: given }: OverWater = {},
): Bed {
  const { grid } = terrain;
  const { gradient, width } = withDefaults(PATH_KINDS.road.options, path.options);
  const course = courseOf(grid, finely(grid, coarse));
  const { stations, spine } = course;

  const beside = Math.max(extentsOf(grid, path).bed, 2 * diagonalOf(grid));
  const least = given ?? stations.map(() => -Infinity);
  const ground = groundAlong(terrain, stations).map((height, at) => Math.max(height, least[at]));
  const wanted = ground.map((height, at) => met?.bedNear(stations[at], beside)?.height ?? height);
  const isHeld = spine.corners.map((corner) => met?.holds(...corner) ?? false);
  const junctions = [...overWater, ...(met ? junctionAnchors(course, isHeld, met, beside) : [])];

  const typed = path.points.map(({ height }) => height ?? 0);
  const limits = slopeLimits(grid, spine, [...ground, ...typed], gradient);
  const safeGradient = limits.reduce((least, limit) => Math.min(least, limit));

  // An end beside another road is on that road's level, and not half way up its shoulder.
  const atEnds = [...ground];
  for (const { at, height } of junctions) atEnds[at] = height;
  const points = pointAnchors(path, stations, atEnds, junctions, safeGradient);
  checkOwnHeights(path, points, junctions, gradient * diagonalOf(grid));
  const byStation = new Map([...junctions, ...points].map((anchor) => [anchor.at, anchor]));
  const anchors = [...byStation.values()].sort((a, b) => a.at - b.at);
  checkReach(stations, anchors, gradient, 4 * diagonalOf(grid));

  const isPinned = ({ at, point = 0 }: Anchor) =>
    path.points[point].height !== undefined || !junctions.some((other) => other.at === at);
  const rules: (Rule & Pick<Anchor, 'at' | 'point'>)[] = [
    ...spine.crossings.map(({ corners, rates, station }, index) => ({
      corners,
      parts: rates,
      middle: 0,
      slack: limits[index],
      at: station,
    })),
    ...points.filter(isPinned).map(({ at, point, height }) => {
      const { corners, shares } = spotAt(grid, spine, stations, at);
      return { corners, parts: shares, middle: height, slack: SLIGHT, at, point };
    }),
  ];

  // The other roads' beds stay exactly as they are if they can, and otherwise within their gradients.
  const attempts = SHARES.flatMap((share) =>
    (junctions.length > overWater.length ? [false, true] : [false]).map((movesOthers) => ({
      share,
      movesOthers,
    })),
  );
  let worst = 0;
  for (const { share, movesOthers } of attempts) {
    const profile = profileThrough(
      course,
      anchors,
      wanted,
      least,
      share * safeGradient,
      smoothingReach(grid, width),
    );
    const heights = sampled(grid, spine, stations, profile, { runsOn: true }).map(
      (height, place) => (isHeld[place] ? cornerHeight(terrain, ...spine.corners[place]) : height),
    );
    const others = met && movesOthers ? rulesOfOthers(terrain, spine, met, isHeld, heights) : [];
    const moves = heights.map(
      (_, place) => place < isHeld.length && (movesOthers || !isHeld[place]),
    );

    const broken = ease([...rules, ...others], heights, moves);
    if (broken < 0) {
      const parts = (stations.length - 1) / (coarse.length - 1);
      const atStations = profileOf(spine, stations, heights).filter((_, at) => at % parts === 0);
      return { spine, heights, profile: atStations };
    }
    if (broken < rules.length) worst = rules[broken].at;
  }

  checkReach(stations, anchors, gradient);
  const [nearest] = [...junctions, ...points].sort(
    (a, b) => Math.abs(a.at - worst) - Math.abs(b.at - worst),
  );
  throw new InputError(
    `the road cannot keep its gradient at ${nameOf(stations, nearest)}. Raise the gradient, or ` +
      (nearest.point === undefined && !nearest.crossing
        ? 'meet the other road more squarely'
        : 'add bends'),
  );
}

/** A point's own height, where it lies on another road, must be within `slack` of that road's. */
function checkOwnHeights(
  path: Path,
  points: readonly Anchor[],
  junctions: readonly Anchor[],
  slack: number,
) {
  for (const { at, height, point = 0 } of points) {
    const miss = height - (junctions.find((other) => other.at === at)?.height ?? height);
    if (Math.abs(miss) <= slack || path.points[point].height === undefined) continue;

    throw new InputError(
      `point ${point + 1} is ${formatDistance(Math.abs(miss))} ${miss > 0 ? 'above' : 'below'} the road that it meets`,
    );
  }
}
