import type { Point } from '../base/space/vector.ts';

/** `[x0, xPerU, xPerV, y0, yPerU, yPerV]`, in GDAL's order: it takes (u, v) to (x, y). */
export type Affine = readonly [number, number, number, number, number, number];

/** Easting and northing, or longitude and latitude, in a coordinate system's own unit. */
export type MapPoint = readonly [x: number, y: number];

/** GeoTIFF's keys, by their numbers. */
export type GeoKeys = Readonly<Record<string, number | string | readonly number[]>>;

export interface Datum {
  /** Such as "EPSG:6267". */
  readonly code: string;
  /** The 3 or 7 numbers that take it to WGS 84 where the land lies, if `definition` has none. */
  readonly shift?: readonly number[];
}

export interface CoordinateSystem {
  /** For people, such as "WGS 84 / UTM zone 33N". */
  readonly name: string;
  readonly epsg?: number;
  /** What proj4 takes. Null where the file names no system, or one that proj4 cannot work. */
  readonly definition: string | null;
  /** Where it is known, and is not WGS 84's equal. */
  readonly datum?: Datum;
  readonly isGeographic: boolean;
  /** Metres in a unit of its coordinates, or degrees where it is geographic. */
  readonly unit: number;
  /** Metres in its unit of height, where it states one. */
  readonly heightUnit?: number;
  /** As a GeoTIFF stated it, to be written back unchanged. */
  readonly keys?: GeoKeys;
  /** As a `.prj` stated it, to be written back unchanged. */
  readonly prj?: string;
}

/** Where a world lies on the globe. */
export interface GeoPlace {
  readonly system: CoordinateSystem;
  /** From world x and z in centimetres, so that crops and new cell sizes leave it alone. */
  readonly transform: Affine;
  /** Metres in a unit of the heights that it came with, and goes back with. */
  readonly heightUnit: number;
}

/** For a file that has coordinates and does not say of what. They are taken for metres. */
export const UNSTATED_SYSTEM: CoordinateSystem = {
  name: 'an unstated coordinate system',
  definition: null,
  isGeographic: false,
  unit: 1,
};

export const WGS_84: CoordinateSystem = {
  name: 'WGS 84',
  epsg: 4326,
  definition: '+proj=longlat +datum=WGS84 +no_defs',
  isGeographic: true,
  unit: 1,
};

export function applyAffine(t: Affine, u: number, v: number): MapPoint {
  return [t[0] + t[1] * u + t[2] * v, t[3] + t[4] * u + t[5] * v];
}

/** `first`, and then `second`. */
export function composeAffine(first: Affine, second: Affine): Affine {
  const [x0, y0] = applyAffine(second, first[0], first[3]);
  const [, a, b, , c, d] = second;
  const [, e, f, , g, h] = first;
  // Adding 0 turns -0 into 0, as saving it would.
  return [x0, a * e + b * g + 0, a * f + b * h + 0, y0, c * e + d * g + 0, c * f + d * h + 0];
}

export function invertAffine([x0, a, b, y0, c, d]: Affine): Affine {
  const area = a * d - b * c;
  const [e, f, g, h] = [d / area, -b / area, -c / area, a / area];
  return [-e * x0 - f * y0, e, f, -g * x0 - h * y0, g, h];
}

/** Its coordinates grow to the west and south, as southern Africa's do. */
export const isSouthUp = (system?: CoordinateSystem) => /\+axis=ws/.test(system?.definition ?? '');

export function mapPointOf(place: GeoPlace, { x, z }: Point): MapPoint {
  return applyAffine(place.transform, x, z);
}

export function worldPointOf(place: GeoPlace, [easting, northing]: MapPoint): Point {
  const [x, z] = applyAffine(invertAffine(place.transform), easting, northing);
  return { x, z };
}

/** The place of land that has been moved or stretched. `toOld` takes a new x and z to the old. */
export function movedPlace(place: GeoPlace | null, toOld: Affine): GeoPlace | null {
  return place && { ...place, transform: composeAffine(toOld, place.transform) };
}

/** Whether coordinates in one are known to mean the same in the other, without asking proj4. */
export function isSameSystem(a: CoordinateSystem, b: CoordinateSystem): boolean {
  if (a.unit !== b.unit || a.isGeographic !== b.isGeographic) return false;
  if (a.epsg !== undefined && a.epsg === b.epsg) return true;
  if (a.prj && a.prj === b.prj) return true;
  if (a.datum?.code !== b.datum?.code) return false;
  return a.definition === b.definition && (a.definition !== null || a.name === b.name);
}
