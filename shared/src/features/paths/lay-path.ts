import { InputError } from '../../base/errors.ts';
import { withDefaults } from '../../base/options/schema.ts';
import type { Progress } from '../../base/progress.ts';
import { areaOf, contains, intersect, rectAt, union, type Rect } from '../../base/space/rect.ts';
import { settableCorners, type Grid } from '../../terrain/grid.ts';
import { cornerHeight, type Terrain } from '../../terrain/terrain.ts';
import type { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { storedSeaLevel } from '../../world/water.ts';
import type { World } from '../../world/world.ts';
import { checkBrushSize, cornersNear } from '../sculpt/footprint.ts';
import { anchoredBed, isAnchored } from './anchored-road.ts';
import { paintBed } from './bed-texture.ts';
import type { Station } from './centre-line.ts';
import { layCorridor, type Corridor } from './corridor.ts';
import { gradeCrossings, keepWaterOpen } from './crossings.ts';
import { cornersOfPad, layPad } from './pad.ts';
import {
  bedFor,
  coarseLine,
  extentsOf,
  lineToLay,
  makesJunctions,
  runsBack,
  spacingOf,
  widthAt,
  type Path,
} from './path.ts';
import { PATH_KINDS } from './path-kinds.ts';
import { heightUnder } from './profile.ts';
import { checkRampJunctions, rampBed } from './ramp.ts';
import { riverBed } from './river.ts';
import { layRiverWater } from './river-water.ts';
import { roadBed } from './road.ts';
import { roadOfVersion1 } from './road-version-1.ts';
import { RoadsMet } from './roads-met.ts';
import { diagonalOf, stored, type Bed } from './spine.ts';

function gradeOnLand(
  terrain: Terrain,
  stations: readonly Station[],
  path: Path,
  beneath: readonly Path[],
): Bed & { met?: RoadsMet } {
  const options = withDefaults(PATH_KINDS.road.options, path.options);
  const met = makesJunctions(path) ? RoadsMet.near(terrain, path, stations, beneath) : undefined;
  if (isAnchored(terrain.grid, stations, path, met)) {
    try {
      return { ...anchoredBed(terrain, stations, path, met), met };
    } catch (error) {
      if (!(path.lenient && error instanceof InputError)) throw error;
    }
  }

  const freeEnd = options.freeEnd || path.lenient === true;
  const bed = (path.grading === 1 ? roadOfVersion1 : roadBed)(terrain, stations, {
    ...options,
    freeEnd,
  });
  // A road that has failed to meet another must not dam it, since only this one is marked.
  const heights = bed.spine.corners.map((corner, place) =>
    met?.holds(...corner) ? cornerHeight(terrain, ...corner) : bed.heights[place],
  );
  return { ...bed, heights, met };
}

/** A road's heights, and the roads among `beneath` that it meets. */
export function gradeRoad(
  terrain: Terrain,
  stations: readonly Station[],
  path: Path,
  beneath: readonly Path[],
  sea: number,
): Bed & { met?: RoadsMet } {
  const plain = gradeOnLand(terrain, stations, path, beneath);
  return { ...gradeCrossings(terrain, stations, path, plain, sea), met: plain.met };
}

function bedOf(
  world: World,
  stations: readonly Station[],
  path: Path,
  beneath: readonly Path[],
): Bed & { met?: RoadsMet } {
  const { terrain } = world;
  if (path.form === 'road')
    return gradeRoad(terrain, stations, path, beneath, storedSeaLevel(world));
  if (path.form === 'river') {
    return riverBed(terrain, stations, withDefaults(PATH_KINDS.river.options, path.options), path);
  }

  const isVersion1 = path.grading === 1;
  if (!isVersion1 && !path.lenient) checkRampJunctions(terrain, path.points);
  return rampBed(terrain, stations, path.points, !isVersion1);
}

const downstream = (terrain: Terrain, path: Path): Path =>
  runsBack(terrain, path) ? { ...path, points: path.points.toReversed() } : path;

/** The path's centre line, from its first point, or for a river from its higher end. */
export function stationsOf(terrain: Terrain, path: Path): readonly Station[] {
  const { grid } = terrain;
  path.points.forEach((point, index) => {
    const [gx, gz] = [point.x / grid.cellWidth, point.z / grid.cellLength];
    if (Number.isNaN(heightUnder(terrain, point)) || !contains(settableCorners(grid), gx, gz)) {
      throw new InputError(`point ${index + 1} of the path is not on the terrain`);
    }
  });

  const stations = lineToLay(grid, downstream(terrain, path));
  if (stations.length < 2) throw new InputError('a path needs two points that are apart');
  return stations;
}

/** Grading one station costs about as much as visiting this many corners. */
const VISITS_TO_GRADE = 500;

/** Roughly how much work laying a path is, in visits to a corner. */
export function visitsOf(grid: Grid, path: Path): number {
  if (path.form === 'pad') return areaOf(cornersOfPad(grid, path)) * path.points.length;

  const side = 2 * extentsOf(grid, path).reach + diagonalOf(grid);
  const stations = (coarseLine(path).at(-1)?.along ?? 0) / spacingOf(grid, path);
  return (stations + 1) * (VISITS_TO_GRADE + side ** 2 / (grid.cellWidth * grid.cellLength));
}

/** Rectangles that hold every corner that laying it reads or writes. */
export function cornersAlong(grid: Grid, path: Path): Rect[] {
  if (path.form === 'pad') return [cornersOfPad(grid, path)];

  // From the edge of its shoulder, a road looks as far again for the bed of another.
  const furthest =
    (makesJunctions(path) ? 2 : 1) * (extentsOf(grid, path).reach + 2 * diagonalOf(grid));
  const line = coarseLine(path);
  const rects: Rect[] = [];
  let begun = -Infinity;

  line.slice(1).forEach((to, index) => {
    // The true curve strays from a piece by less than the piece's length.
    const reach = furthest + to.along - line[index].along;
    const near = union(cornersNear(grid, line[index], reach), cornersNear(grid, to, reach));
    if (to.along - begun < 2 * furthest) {
      rects[rects.length - 1] = union(rects[rects.length - 1], near);
    } else {
      rects.push(near);
      begun = to.along;
    }
  });
  return rects.map((rect) => intersect(rect, settableCorners(grid)));
}

/**
 * `edit` is of `world`'s terrain, in which the roads `beneath` have been laid. Gaps stay gaps, and
 * holes stay holes.
 */
export function layPath(
  world: World,
  edit: TerrainEdit,
  path: Path,
  beneath: readonly Path[],
  progress?: Progress,
): Corridor | undefined {
  if (path.form === 'pad') return void layPad(world, edit, path, beneath, progress);

  const { terrain } = world;
  const { grid } = terrain;
  const { bed, reach } = extentsOf(grid, path);
  checkBrushSize(grid, 2 * reach);

  const stations = stationsOf(terrain, path);
  const { spine, heights, profile, met } = bedOf(world, stations, path, beneath);

  const inOrder = downstream(terrain, path);
  const insets = stations.map(({ place }) => bed - bedFor(grid, widthAt(inOrder, place)));
  const cutsOnly = path.form === 'river';
  const corridor = { stations, profile, bed, reach, insets, met, cutsOnly };
  layCorridor(edit, corridor, progress);
  spine.corners.forEach(([cx, cz], place) => {
    if (Number.isNaN(cornerHeight(terrain, cx, cz))) return;
    edit.fill('heights', rectAt(cx, cz, 1, 1), stored(grid, heights[place]));
  });

  keepWaterOpen(edit, corridor, path);

  // A river that was stored before there was water has no such option, and stays dry.
  const { water = 0 } = path.options;
  if (Number(water) > 0) layRiverWater(edit, corridor, spine, Number(water));
  if ('texture' in path.options) paintBed(world, edit, inOrder, corridor);
  return corridor;
}
