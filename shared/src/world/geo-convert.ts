import proj4 from 'proj4';
import type { LatLon } from '../base/space/lat-lon.ts';
import type { Point } from '../base/space/vector.ts';
import {
  isSameSystem,
  isSouthUp,
  mapPointOf,
  WGS_84,
  worldPointOf,
  type CoordinateSystem,
  type GeoPlace,
  type MapPoint,
} from './geo-place.ts';

// proj4 is large, so load this file with `await import(…)`, and only for a world that has a place.

/** Both ways give NaN for a point that the other system cannot hold. */
export interface Converter<From, To> {
  readonly forward: (point: From) => To;
  readonly inverse: (point: To) => From;
}

/** Metres. WGS 84 and GRS 80 share it. */
const MODERN_RADIUS = 6_378_137;

/** What proj4 reads from a definition. Angles are in radians. */
type Terms = { names: string[]; datum?: unknown; datum_params?: unknown } & Partial<
  Record<'a' | 'es' | 'lat0' | 'long0' | 'k0' | 'x0' | 'y0' | 'to_meter', number>
>;

const parse = (definition: string): Terms => new proj4.Proj(definition);

/** The dialects of text state a shift in different ways or not at all, so it is put in afterwards. */
function shifted(definition: string, shift: readonly number[] | undefined) {
  const projection = new proj4.Proj(definition);
  if (!shift) return projection;

  const { a = NaN, es = 0 } = parse(definition);
  const globe = `+proj=longlat +a=${a} +b=${a * Math.sqrt(1 - es)} +towgs84=${shift.join()}`;
  return Object.assign(projection, { datum: parse(globe).datum, datumCode: undefined });
}

/** The radius of an old datum's ellipsoid, if nothing ties that to WGS 84. It may then be 1 km off. */
function looseRadiusOf({ definition, datum }: CoordinateSystem): number | undefined {
  if (definition === null || datum?.shift) return undefined;

  const { a: radius = NaN, es, datum_params: shift } = parse(definition);
  // Spheres and other bodies have only their own latitudes.
  const isOld = es && radius !== MODERN_RADIUS && Math.abs(radius - MODERN_RADIUS) < 10_000;
  return isOld && !shift ? radius : undefined;
}

const shareDatum = (a: CoordinateSystem, b: CoordinateSystem) =>
  a.datum !== undefined && a.datum.code === b.datum?.code;

/** Null where the systems differ, and either has no definition or their datums cannot be related. */
export function systemConverter(from: CoordinateSystem, to: CoordinateSystem) {
  const loose = looseRadiusOf(from);
  const areApart = loose !== looseRadiusOf(to) || (loose && from.datum && to.datum);
  return areApart && !shareDatum(from, to) ? null : roughConverter(from, to);
}

export const hasLatLon = (system: CoordinateSystem) => systemConverter(system, WGS_84) !== null;

/** It takes an unknown shift of datum for none, which is enough to measure lengths by. */
export function roughConverter(
  from: CoordinateSystem,
  to: CoordinateSystem,
): Converter<MapPoint, MapPoint> | null {
  if (isSameSystem(from, to)) return { forward: (point) => point, inverse: (point) => point };
  if (from.definition === null || to.definition === null) return null;

  // Neighbours on one datum may have got different shifts, which would part them.
  const none = shareDatum(from, to) ? [0, 0, 0] : undefined;
  const converter = proj4(
    shifted(from.definition, none ?? from.datum?.shift),
    shifted(to.definition, none ?? to.datum?.shift),
  );
  return {
    forward: guarded((point) => converter.forward(point), factorOf(from), factorOf(to)),
    inverse: guarded((point) => converter.inverse(point), factorOf(to), factorOf(from)),
  };
}

/** From a world's x and z to latitude and longitude. Null where its system cannot give them. */
export function latLonConverter(place: GeoPlace): Converter<Point, LatLon> | null {
  const converter = systemConverter(place.system, WGS_84);
  if (!converter) return null;

  const [middle] = mapPointOf(place, { x: 0, z: 0 });
  const turn = 360 / place.system.unit;
  return {
    forward(point) {
      const [longitude, latitude] = converter.forward(mapPointOf(place, point));
      return { latitude, longitude: longitude - 360 * Math.round(longitude / 360.000001) };
    },
    inverse({ latitude, longitude }) {
      const [x, y] = converter.inverse([longitude, latitude]);
      // A map may count its longitudes from 0 to 360, or run past 180.
      const turns = place.system.isGeographic ? Math.round((middle - x) / turn) : 0;
      return worldPointOf(place, [x + turns * turn, y]);
    },
  };
}

/** The definition, if proj4 can work it. */
export function workingDefinition(definition: string | null): string | null {
  if (definition === null) return null;
  try {
    proj4(definition);
    return definition;
  } catch {
    return null;
  }
}

/** The transverse Mercator that a text states, by westing and southing. */
export function southUpDefinition(text: string): string | null {
  if (workingDefinition(text) === null) return null;

  const { a = NaN, es = 0, lat0 = 0, long0 = 0, k0 = 1, x0, y0, to_meter: unit = 1 } = parse(text);
  const [latitude, longitude] = [lat0, long0].map(
    (angle) => +((angle * 180) / Math.PI).toFixed(10),
  );
  const shift = /TOWGS84\s*\[([^\]]*)/i.exec(text)?.[1].replace(/\s/g, '');
  return (
    `+proj=tmerc +lat_0=${latitude} +lon_0=${longitude} +k_0=${Math.abs(k0)} +x_0=${x0} +y_0=${y0} ` +
    `+a=${a} +b=${a * Math.sqrt(1 - es)} +axis=wsu +to_meter=${unit}${shift ? ` +towgs84=${shift}` : ''}`
  );
}

/** The body that a system maps, with its radius in metres, and proj4's name for its projection. */
export function factsOf({ definition }: CoordinateSystem) {
  if (definition === null) return undefined;

  const { a: radius = NaN, es: eccentricitySquared = 0, names } = parse(definition);
  return { radius, eccentricitySquared, projection: names[0] };
}

/** proj4 minds a projection's unit itself, but takes every angle for degrees, and every axis for east or north. */
const factorOf = (system: CoordinateSystem) =>
  system.isGeographic ? system.unit : isSouthUp(system) ? -1 : 1;

function guarded(convert: (point: number[]) => number[], before: number, after: number) {
  return ([x, y]: MapPoint): MapPoint => {
    try {
      const result = convert([x * before, y * before]);
      return [result[0] / after, result[1] / after];
    } catch {
      // proj4 throws for some points that are off the map, and gives NaN for others.
      return [NaN, NaN];
    }
  };
}
