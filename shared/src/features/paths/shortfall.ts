import { formatDistance } from '../../base/space/units.ts';
import type { Point } from '../../base/space/vector.ts';
import { weightAt } from '../../world/selection.ts';
import { storedSeaLevel } from '../../world/water.ts';
import type { World } from '../../world/world.ts';
import { filledWaterAt } from './crossings.ts';
import { stationsOf } from './lay-path.ts';
import { heightAtPoint, type Path } from './path.ts';
import { heightUnder } from './profile.ts';
import { finely, spineOf } from './spine.ts';

/** How a path that was laid differs from the one that was drawn. Lengths are centimetres. */
export interface Shortfall {
  readonly length: number;
  /** How much of the centre line lies on ground that is not wholly selected. */
  readonly leftOut: number;
  /** How far above the ground a road's free end is, or below it if negative. */
  readonly miss: number;
  /** How much of a causeway's centre line is still under water. */
  readonly submerged: number;
}

/** Storing heights as whole centimetres moves an end by less than this. */
const ROUNDING = 1;

export function shortfallOf(before: World, after: World, path: Path): Shortfall {
  const { terrain, selection } = before;
  const stations = finely(terrain.grid, stationsOf(terrain, path));
  const end = stations[stations.length - 1];

  const cut = new Set<number>();
  if (selection) {
    const { corners, crossings } = spineOf(terrain.grid, stations);
    const isLeftOut = corners.map((corner) => weightAt(selection, ...corner) < 1);
    for (const crossing of crossings) {
      if (crossing.corners.some((place) => isLeftOut[place])) cut.add(crossing.station);
    }
  }
  const leftOut = [...cut].reduce(
    (sum, at) => sum + stations[at + 1].along - stations[at].along,
    0,
  );

  const last = path.points[path.points.length - 1];
  const miss = heightUnder(after.terrain, end) - heightAtPoint(terrain, last);
  const misses = path.form === 'road' && last.height === undefined && Math.abs(miss) > ROUNDING;
  const isWet = (at: Point) =>
    !Number.isNaN(filledWaterAt(after.terrain, storedSeaLevel(after), path, at));
  const wet = path.form === 'road' ? stations.filter(isWet) : [];
  const submerged = (end.along * wet.length) / stations.length;
  return { length: end.along, leftOut, miss: misses ? miss : 0, submerged };
}

/** Phrases, none for a path that is whole and meets the ground. */
export function describeShortfall({ length, leftOut, miss, submerged }: Shortfall): string[] {
  return [
    ...(leftOut > 0
      ? [`The selection leaves out ${formatDistance(leftOut)} of its ${formatDistance(length)}`]
      : []),
    ...(miss !== 0
      ? [`It ends ${formatDistance(Math.abs(miss))} ${miss < 0 ? 'below' : 'above'} the ground`]
      : []),
    ...(submerged > 0 ? [`It runs under water for ${formatDistance(submerged)}`] : []),
  ];
}
