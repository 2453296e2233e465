import type { CoordinateSystem, GeoKeys, GeoPlace } from '../../world/geo-place.ts';
import { ESRI_TEXT, GEOGRAPHIC_MODEL, KEY, PROJECTED_MODEL, USER_DEFINED } from './geo-keys.ts';
import { nameOfUnit } from './height-unit.ts';
import { isWkt, withoutVertical } from './prj.ts';

/** Well-known text's names for the usual projections. The rest go as PROJ's own text, for GDAL. */
const METHODS: Record<string, string | undefined> = {
  tmerc: 'Transverse_Mercator',
  lcc: 'Lambert_Conformal_Conic',
  aea: 'Albers',
  laea: 'Lambert_Azimuthal_Equal_Area',
  sterea: 'Double_Stereographic',
};

const PARAMETERS = {
  x_0: 'False_Easting',
  y_0: 'False_Northing',
  lon_0: 'Central_Meridian',
  lat_1: 'Standard_Parallel_1',
  lat_2: 'Standard_Parallel_2',
  k_0: 'Scale_Factor',
  lat_0: 'Latitude_Of_Origin',
};

/** The place to write. A vertical system whose unit was overruled would misstate the heights. */
export function placeToWrite(place: GeoPlace | null): GeoPlace | null {
  if (!place) return null;
  const { heightUnit = place.heightUnit, keys, prj, ...rest } = place.system;
  if (heightUnit === place.heightUnit) return place;

  const horizontal = Object.entries(keys ?? {}).filter(([key]) => Number(key) < KEY.vertical);
  const system = {
    ...rest,
    name: rest.name.replace(/ \+ .*/, ''),
    ...(prj !== undefined && { prj: withoutVertical(prj) }),
    ...(keys && prj === undefined && { keys: Object.fromEntries(horizontal) }),
  };
  return { ...place, system, heightUnit: Math.abs(place.heightUnit) };
}

/** The system as GeoTIFF's keys; none where it is not stated. */
export async function keysToWrite(system: CoordinateSystem): Promise<GeoKeys> {
  const { keys, epsg, isGeographic, heightUnit } = system;
  if (keys) return keys;

  if (epsg !== undefined && epsg < USER_DEFINED && heightUnit === undefined) {
    return {
      [KEY.model]: isGeographic ? GEOGRAPHIC_MODEL : PROJECTED_MODEL,
      [KEY.citation]: system.name,
      [isGeographic ? KEY.geographic : KEY.projected]: epsg,
    };
  }
  const text = system.prj && isWkt(system.prj) ? system.prj : await wktOf(system);
  return text ? { [KEY.model]: USER_DEFINED, [KEY.projectedCitation]: ESRI_TEXT + text } : {};
}

/** The text of a `.prj`. Empty where the system is not stated, or is not understood. */
export async function prjToWrite({ system, heightUnit }: GeoPlace): Promise<string> {
  if (system.prj !== undefined) return system.prj;

  const text = await wktOf(system);
  const assumed = system.isGeographic ? 1 : system.unit;
  if (!text || (heightUnit === assumed && system.heightUnit === undefined)) return text;

  const name = / \+ ([^"]*)/.exec(system.name)?.[1] ?? 'unknown';
  return (
    `${text},VERTCS["${name}",VDATUM["unknown"],PARAMETER["Vertical_Shift",0],` +
    `PARAMETER["Direction",${Math.sign(heightUnit)}],${unitNode(Math.abs(heightUnit))}]`
  );
}

const unitNode = (metres: number) => `UNIT["${nameOfUnit(metres) ?? 'unknown'}",${metres}]`;

async function wktOf(system: CoordinateSystem): Promise<string> {
  const { datum, isGeographic, unit, epsg, keys } = system;
  const facts = (await import('../../world/geo-convert.ts')).factsOf(system);
  if (!system.definition || !facts) return '';

  const definition = system.definition + (datum?.shift ? ` +towgs84=${datum.shift.join()}` : '');
  const terms = new Map(
    [...definition.matchAll(/\+(\w+)=(\S+)/g)].map(([, key, value]) => [key, value]),
  );
  const name = system.name.replace(/ \+ .*|"/g, '');
  const cited = keys?.[KEY.geographicCitation];
  const base =
    typeof cited === 'string' && !/["|]/.test(cited) ? cited : name.replace(/ \/ .*/, '');

  const flattening = 1 - Math.sqrt(1 - facts.eccentricitySquared);
  const inverse = flattening > 0 ? Number((1 / flattening).toPrecision(12)) : 0;
  const shift = /[1-9]/.test(terms.get('towgs84') ?? '') ? `,TOWGS84[${terms.get('towgs84')}]` : '';
  const meridian = Number(terms.get('pm') ?? 0);
  const degrees = isGeographic ? unit : 1;
  const globe =
    `GEOGCS["${base}",DATUM["${base === 'WGS 84' ? 'WGS_1984' : base}",` +
    `SPHEROID["${terms.get('ellps') ?? 'unknown'}",${facts.radius},${inverse}]${shift}],` +
    `PRIMEM["${meridian === 0 ? 'Greenwich' : 'unknown'}",${meridian}],` +
    `UNIT["${degrees === 1 ? 'Degree' : 'unknown'}",${(degrees * Math.PI) / 180}]`;

  const end = epsg === undefined ? ']' : `,AUTHORITY["EPSG","${epsg}"]]`;
  if (isGeographic) return globe + end;

  const start = `PROJCS["${name}",${globe}],`;
  const method = METHODS[terms.get('proj') ?? ''];
  if (!method) {
    return `${start}PROJECTION["custom_proj4"],${unitNode(unit)},EXTENSION["PROJ4","${definition}"]${end}`;
  }

  if (terms.get('proj') === 'lcc' && !terms.has('lat_1'))
    terms.set('lat_1', terms.get('lat_0') ?? '0');
  const parameters = Object.entries(PARAMETERS)
    .filter(([term]) => terms.has(term))
    .map(([term, label]) => {
      // PROJ's false origin is in metres, and well-known text's in the system's unit.
      const value = Number(terms.get(term)) / (/^[xy]_0/.test(term) ? unit : 1);
      return `PARAMETER["${label}",${Number(value.toPrecision(15))}],`;
    });
  return `${start}PROJECTION["${method}"],${parameters.join('')}${unitNode(unit)}${end}`;
}
