import { formatMetres } from '../space/units.ts';
import type { ProfilePoint } from './profile.ts';

/** Centimetres. Stretches with no ground count only towards `flat`. */
export interface Measures {
  readonly flat: number;
  readonly overGround: number;
  /** The end's height less the start's. */
  readonly rise: number;
  /** Rise over run, up or down. */
  readonly steepest: number;
}

export function measure(profile: readonly ProfilePoint[]): Measures {
  let overGround = 0;
  let steepest = 0;
  for (let index = 1; index < profile.length; index++) {
    const run = profile[index].distance - profile[index - 1].distance;
    const rise = profile[index].y - profile[index - 1].y;
    if (Number.isNaN(rise)) continue;

    overGround += Math.hypot(run, rise);
    steepest = Math.max(steepest, Math.abs(rise) / run);
  }

  const last = profile[profile.length - 1];
  return { flat: last.distance, overGround, rise: last.y - profile[0].y, steepest };
}

/** Centimetres. Ground that only touches a line of sight does not block it. */
const GRAZING = 1e-3;

/** How far along the ground first blocks the view between two heights at its ends, if it does. */
export function sightBlockedAt(
  profile: readonly ProfilePoint[],
  startHeight: number,
  endHeight: number,
): number | undefined {
  const length = profile[profile.length - 1].distance || 1;
  const intrusion = ({ y, distance }: ProfilePoint) =>
    y - startHeight - ((endHeight - startHeight) * distance) / length;

  const index = profile.findIndex((point) => intrusion(point) > GRAZING);
  if (index < 0) return undefined;

  const point = profile[index];
  const before = profile[Math.max(0, index - 1)];
  const share = intrusion(point) / (intrusion(point) - intrusion(before));
  return (
    point.distance -
    (Number.isFinite(share) ? Math.min(1, share) : 0) * (point.distance - before.distance)
  );
}

/** Metres. The height is empty where there is no ground. */
export function profileCsv(profile: readonly ProfilePoint[], offset: number): string {
  const rows = profile.map(({ distance, x, z, y }) =>
    [distance, x, z, y, y + offset].map((value) =>
      Number.isNaN(value) ? '' : formatMetres(value),
    ),
  );
  return ['distance,x,z,height,height_with_offset', ...rows, ''].join('\r\n');
}
