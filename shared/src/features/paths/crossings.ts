/** How a road crosses water: by a bridge, by a ford, or on a causeway, which dams it. Stored heights. */
import { InputError, unlessRefused } from '../../base/errors.ts';
import type { Rect } from '../../base/space/rect.ts';
import { mix, type Point } from '../../base/space/vector.ts';
import { readBlock } from '../../terrain/block.ts';
import { cornerWater } from '../../terrain/query/surface.ts';
import { hasChannel } from '../../terrain/summary.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { unpackWater } from '../../terrain/water-level.ts';
import { anchoredBed } from './anchored-road.ts';
import type { Anchor } from './anchors.ts';
import type { Station } from './centre-line.ts';
import { stretchesOf, type Corridor } from './corridor.ts';
import { extentsOf, type Path } from './path.ts';
import { PATH_KINDS } from './path-kinds.ts';
import { heightUnder } from './profile.ts';
import { besideLine, surfaceAt } from './river-levels.ts';
import type { RoadsMet } from './roads-met.ts';
import { diagonalOf, finely, type Bed } from './spine.ts';

/** Centimetres from the water up to a deck: what is wanted, and what will do if that cannot be reached. */
const CLEARANCES = [150, 30];

/** Centimetres of water over a ford: at its shores, and in the middle, where a route still wades. */
const FORD = { shallowest: 10, deepest: 30 };

/** Centimetres from the water up to a causeway. */
const FREEBOARD = 50;

/** Stations that follow one another, both ends included. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** The runs of values that are not NaN. */
export function spansOf(values: readonly number[]): Span[] {
  const spans: { first: number; last: number }[] = [];
  values.forEach((value, at) => {
    if (Number.isNaN(value)) return;
    if (spans.at(-1)?.last === at - 1) spans[spans.length - 1].last = at;
    else spans.push({ first: at, last: at });
  });
  return spans;
}

/** For each station, the highest water or shore of any corner under the road's bed; or NaN. */
export function waterUnderBed(
  terrain: Terrain,
  stations: readonly Station[],
  road: Path,
): number[] {
  const { grid } = terrain;
  const stride = Math.min(grid.cellWidth, grid.cellLength) / 2;
  const reach = extentsOf(grid, road).bed + diagonalOf(grid) / 2;

  return stations.map((_, at) => {
    let highest = NaN;
    for (let aside = -reach; aside < reach + stride; aside += stride) {
      const { x, z } = besideLine(stations, at, Math.min(aside, reach));
      const level = cornerWater(
        terrain,
        Math.round(x / grid.cellWidth),
        Math.round(z / grid.cellLength),
      );
      if (Number.isNaN(highest) || level > highest) highest = level;
    }
    return highest;
  });
}

/** A profile that has a height for each of some stations, read at each of the same line's finer ones. */
export function profileAt(profile: readonly number[], fine: readonly Station[]): number[] {
  const parts = (fine.length - 1) / (profile.length - 1);
  return fine.map((_, at) =>
    mix(profile[Math.floor(at / parts)], profile[Math.ceil(at / parts)], (at % parts) / parts),
  );
}

/** None if the road is high enough as it is. */
function bridgeAnchors(water: readonly number[], heights: readonly number[], clearance: number) {
  return spansOf(water).flatMap(({ first, last }) => {
    const least = water.slice(first, last + 1).reduce((a, b) => Math.max(a, b)) + clearance;
    const over = heights.slice(first, last + 1);
    return over.some((height) => height < least)
      ? over.map((height, step): Anchor => ({
          at: first + step,
          height: Math.max(height, least),
          crossing: 'bridge',
        }))
      : [];
  });
}

/** From each shore it goes down at half its gradient, and then lies just under the surface. */
function fordAnchors(terrain: Terrain, stations: readonly Station[], gradient: number) {
  const water = stations.map((station) => surfaceAt(terrain, station));
  return spansOf(water).flatMap(({ first, last }) =>
    water.slice(first, last + 1).map((level, step): Anchor => {
      const { along } = stations[first + step];
      const out = Math.min(along - stations[first].along, stations[last].along - along);
      const depth = Math.min(FORD.deepest, FORD.shallowest + (gradient * out) / 2);
      return { at: first + step, height: level - depth, crossing: 'ford' };
    }),
  );
}

/** The water that a road fills at a point, or NaN. It fills the sea, however it crosses other water. */
export function filledWaterAt(terrain: Terrain, sea: number, { options }: Path, point: Point) {
  const local = (options.crossing ?? 'fill') === 'fill' ? surfaceAt(terrain, point) : NaN;
  if (local >= sea) return local;
  return sea > heightUnder(terrain, point) ? sea : NaN;
}

/** `dry` is the road as it would lie if there were no water. `sea` is a stored height, or −Infinity. */
export function gradeCrossings(
  terrain: Terrain,
  coarse: readonly Station[],
  road: Path,
  dry: Bed & { met?: RoadsMet },
  sea: number,
): Bed {
  const { crossing, gradient = PATH_KINDS.road.options.gradient.default } = road.options;
  if (road.grading === 1 || (sea === -Infinity && !hasChannel(terrain, 'water'))) return dry;

  // A causeway rises clear of the water as far as its gradient and its fixed heights let it.
  const { met } = dry;
  const stations = finely(terrain.grid, coarse);
  const least = stations.map((station) => {
    const level = filledWaterAt(terrain, sea, road, station);
    return Number.isNaN(level) ? -Infinity : level + FREEBOARD;
  });
  const isLow = profileAt(dry.profile, stations).some((height, at) => height < least[at]);
  const raised = isLow && unlessRefused(() => anchoredBed(terrain, coarse, road, met, { least }));
  const plain = raised || dry;
  if (crossing !== 'bridge' && crossing !== 'ford') return plain;

  const water = crossing === 'bridge' ? waterUnderBed(terrain, stations, road) : [];
  const attempts =
    crossing === 'bridge'
      ? CLEARANCES.map((clear) => bridgeAnchors(water, profileAt(plain.profile, stations), clear))
      : [fordAnchors(terrain, stations, Number(gradient))];

  for (const anchors of attempts) {
    try {
      return anchors.length > 0
        ? anchoredBed(terrain, coarse, road, met, { anchors, least })
        : plain;
    } catch (error) {
      const isLast = anchors === attempts.at(-1);
      if (!(error instanceof InputError) || (isLast && !road.lenient)) throw error;
    }
  }
  return plain;
}

/** Takes away what the road has filled in: all of it under a bridge, and near the surface at a ford. */
export function keepWaterOpen(
  edit: TerrainEdit,
  corridor: Corridor,
  { options: { crossing } }: Path,
) {
  if (crossing !== 'bridge' && crossing !== 'ford') return;

  for (const { rect } of stretchesOf(edit.grid, corridor)) {
    const water = edit.read('water', rect).values;
    const old = readBlock(edit.base, 'heights', rect).values;
    const block = edit.read('heights', rect);

    water.forEach((stored, at) => {
      const level = unpackWater(stored);
      if (crossing === 'bridge' ? Number.isNaN(level) : !(level > old[at])) return;
      const highest =
        crossing === 'bridge' ? old[at] : Math.max(old[at], level - FORD.shallowest / 2);
      block.values[at] = Math.min(block.values[at], highest);
    });
    edit.write('heights', block);
  }
}

/** Which corners of `rect` lie under one of the road's bridges, where it lays no texture or material. */
export function bridgedCorners(terrain: Terrain, { options }: Path, rect: Rect): boolean[] {
  if (options.crossing !== 'bridge') return [];
  const { values } = readBlock(terrain, 'water', rect);
  return Array.from(values, (stored) => !Number.isNaN(unpackWater(stored)));
}

/** Where a road has filled a lake or river. Centimetres. */
export interface Dam {
  readonly x: number;
  readonly z: number;
  /** How far the road lies above the deepest of the bed. */
  readonly height: number;
}

/** Centimetres. A road that raises a bed by less does not hold its water back. */
const LOWEST_DAM = 25;

/** What the road has done to the water of `before` in making `after`, along these stations. */
export function damsAlong(before: Terrain, after: Terrain, coarse: readonly Station[]): Dam[] {
  const stations = finely(before.grid, coarse);
  const water = stations.map((station) => surfaceAt(before, station));

  return spansOf(water).flatMap(({ first, last }) => {
    const deepest = stations
      .slice(first, last + 1)
      .reduce((low, next) => (heightUnder(before, next) < heightUnder(before, low) ? next : low));
    const height = heightUnder(after, deepest) - heightUnder(before, deepest);
    const { x, z } = stations[(first + last) >> 1];
    return height >= LOWEST_DAM ? [{ x, z, height }] : [];
  });
}
