/** The datums that are not WGS 84's equal. Their table is large, so load this file with `await import(…)`. */
import { factsOf, roughConverter } from '../../world/geo-convert.ts';
import { WGS_84, type CoordinateSystem, type MapPoint } from '../../world/geo-place.ts';
import TABLE from './datum-table.json';
import { KEY } from './geo-keys.ts';

type Row = (typeof TABLE.rows)[number];

/** Metres. An ellipsoid's radius is rounded in some files, and differs by more from any other's. */
const SAME_RADIUS = 2;

const BASE_CODE = /AUTHORITY\["EPSG",\s*"?(\d+)"?\]\s*\]\s*,\s*PROJECTION/i;

/** As well-known text, ArcInfo's keywords and the citations of GeoTIFF's keys name it. */
const DATUM_NAME = /\bDATUM\s*\[\s*"([^"]*)"|\bDatum(?: =)?[ \t]+([^|\r\n]*)/i;

/** Programs spell one name with other case and punctuation, and Esri puts D_ before it. */
const plain = (name: string) => name.replace(/^D_|[^a-z\d+]/gi, '').toLowerCase();

function rowsNamed(name: string): Row[] {
  const wanted = plain(name);
  return TABLE.rows.filter(({ names }) => names.some((each) => plain(each) === wanted));
}

function rowOf(system: CoordinateSystem): Row | undefined {
  const { epsg, keys = {}, prj = '' } = system;
  const codes = [epsg, keys[KEY.geographic], BASE_CODE.exec(prj)?.[1]].map(Number);
  const named = DATUM_NAME.exec(`${prj}|${String(keys[KEY.geographicCitation])}`);
  const name = named?.at(1) ?? named?.at(2) ?? system.name.replace(/ \/ .*/, '');

  const candidates = [
    ...codes.flatMap((code) =>
      TABLE.rows.filter(({ systems }) => systems.some(([from, to]) => from <= code && code <= to)),
    ),
    ...TABLE.rows.filter(({ code }) => code === `EPSG:${String(keys[KEY.datum])}`),
    ...rowsNamed(name),
  ];
  const radius = factsOf(system)?.radius ?? NaN;
  return candidates.find(({ ellipsoid }) => Math.abs(ellipsoid[0] - radius) < SAME_RADIUS);
}

/** Degrees by which a place lies outside an area. */
function distanceTo([west, south, east, north]: number[], [longitude, latitude]: MapPoint): number {
  const fromMiddle = longitude - (west + east) / 2;
  const across = Math.abs(fromMiddle - 360 * Math.round(fromMiddle / 360)) - (east - west) / 2;
  return Math.hypot(Math.max(0, across), Math.max(0, south - latitude, latitude - north));
}

/**
 * Names a system's datum, and gives it the best shift that is published for a place, or else that of
 * the nearest area. A shift that the file states is left to stand.
 */
export function withDatum(system: CoordinateSystem, place: MapPoint): CoordinateSystem {
  const row = rowOf(system);
  if (!row) return system;

  const { code, shifts } = row;
  if (/towgs84/i.test(system.definition ?? '')) return { ...system, datum: { code } };

  const unshifted = { ...system, datum: { code, shift: [0, 0, 0] } };
  const degrees = roughConverter(unshifted, WGS_84)?.forward(place) ?? [NaN, NaN];
  // The most accurate come first, and keep that order where they are as near.
  const [best] = shifts.toSorted(([a], [b]) => distanceTo(a, degrees) - distanceTo(b, degrees));
  return { ...system, datum: { code, ...(best && { shift: best[1] }) } };
}

/** In proj4's terms. */
export function ellipsoidOfDatum(name: string): string | undefined {
  const [row] = rowsNamed(name);
  return row && `+a=${row.ellipsoid[0]} +rf=${row.ellipsoid[1]}`;
}
