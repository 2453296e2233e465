import { globals } from 'geotiff';
import { toProj4, type GeoKeys as NamedKeys } from 'geotiff-geokeys-to-proj4';
import { workingDefinition } from '../../world/geo-convert.ts';
import { UNSTATED_SYSTEM, type CoordinateSystem, type GeoKeys } from '../../world/geo-place.ts';
import { bareProjection, correctedProjection } from './coded-projection.ts';
import { ESRI_TEXT, GEOGRAPHIC_MODEL, KEY, PROJECTED_MODEL, USER_DEFINED } from './geo-keys.ts';
import { exactUnit } from './height-unit.ts';
import { systemOfPrj } from './prj.ts';

// The tables of codes are large, so load this file with `await import(…)`.

const METRE = 9001;
const KEY_NAMES: Record<string, string | undefined> = globals.geoKeyNames;

const isCode = (value: unknown): value is number =>
  typeof value === 'number' && value > 0 && value < USER_DEFINED;

export async function systemOfKeys(keys: GeoKeys): Promise<CoordinateSystem> {
  const citation = keys[KEY.projectedCitation];
  const isEsri = typeof citation === 'string' && citation.startsWith(ESRI_TEXT);
  const system =
    isEsri && !isCode(keys[KEY.projected])
      ? await systemOfPrj(citation.slice(ESRI_TEXT.length))
      : horizontalSystem(keys);

  const heightUnit = heightUnitOf(keys);
  return { ...system, ...(heightUnit && { heightUnit }), keys };
}

/** For a format that gives only a code. */
export function systemOfEpsg(code: number): Promise<CoordinateSystem> {
  const { isGCS, errors } = toProj4({ GeographicTypeGeoKey: code });
  return systemOfKeys(
    isGCS && errors.CRSNotSupported === undefined
      ? { [KEY.model]: GEOGRAPHIC_MODEL, [KEY.geographic]: code }
      : { [KEY.model]: PROJECTED_MODEL, [KEY.projected]: code },
  );
}

function horizontalSystem(keys: GeoKeys): CoordinateSystem {
  const model = keys[KEY.model];
  const isProjected =
    model === PROJECTED_MODEL || (model !== GEOGRAPHIC_MODEL && KEY.projected in keys);
  const isGeographic = !isProjected && (model === GEOGRAPHIC_MODEL || KEY.geographic in keys);
  const code = keys[isGeographic ? KEY.geographic : KEY.projected];

  const named: NamedKeys = Object.fromEntries(
    Object.entries(keys).map(([key, value]) => [KEY_NAMES[key] ?? key, value]),
  );
  // The library would take the base of a projected system for the system itself.
  if (isProjected && isCode(code)) delete named.GeographicTypeGeoKey;
  // It gives no unit where it takes the system for geographic, as it does one that has no projection.
  const lengths = isGeographic ? {} : { ProjCoordTransGeoKey: 1, ...named };
  const { proj4, isGCS, errors, conversionParameters } = toProj4(named);

  const ownUnit = Number(/\+to_meter=(\S+)/.exec(proj4)?.[1] ?? 1);
  const unit = isGeographic
    ? Number(conversionParameters.x.toPrecision(9))
    : exactUnit(KEY.linearUnit in keys ? toProj4(lengths).conversionParameters.x : ownUnit);

  // West and south are half a turn. Any other axes that point those ways mirror the land.
  const axes = /\+axis=(\w?[ws]\w?)/.exec(proj4)?.[1];
  const [own, corrected] = [bareProjection(proj4), correctedProjection(code)];
  const isTrusted = (axes ?? 'ws') === 'ws' && (isCode(code) || !own.includes('=omerc'));
  const isSupported = isGCS === isGeographic && errors.CRSNotSupported === undefined;
  const isKnown = corrected !== undefined || (isSupported && isTrusted);
  const shift = KEY.toWgs84 in keys ? /\+towgs84=(\S+)/.exec(proj4)?.[1] : undefined;
  const definition = [
    corrected ?? own,
    ...(axes ? ['+axis=wsu'] : []),
    ...(isGeographic ? [] : [`+to_meter=${unit}`]),
    ...(shift ? [`+towgs84=${shift}`] : []),
  ].join(' ');

  return {
    name: nameOf(keys, isGeographic) ?? (isCode(code) ? `EPSG:${code}` : UNSTATED_SYSTEM.name),
    ...(isCode(code) && { epsg: code }),
    definition: workingDefinition(isKnown ? definition : null),
    isGeographic,
    unit,
  };
}

function nameOf(keys: GeoKeys, isGeographic: boolean): string | undefined {
  const citation =
    keys[KEY.citation] ?? keys[isGeographic ? KEY.geographicCitation : KEY.projectedCitation];
  return typeof citation === 'string'
    ? /^(?:\w+ Name = )?([^|\n]+)/.exec(citation)?.[1]
    : undefined;
}

function heightUnitOf(keys: GeoKeys): number | undefined {
  const [system, unit] = [keys[KEY.vertical], keys[KEY.verticalUnit]];
  const sizeOf = (named: NamedKeys) => {
    const { errors, conversionParameters } = toProj4(named);
    return Object.keys(errors).length > 0 ? undefined : exactUnit(conversionParameters.z);
  };

  const ofSystem = isCode(system) ? sizeOf({ VerticalCSTypeGeoKey: system }) : undefined;
  const ofUnit = isCode(unit) ? sizeOf({ VerticalUnitsGeoKey: unit }) : undefined;
  // Older writers put the metre beside any vertical system.
  if (!ofUnit || unit === METRE) return ofSystem ?? ofUnit;
  return Math.sign(ofSystem ?? 1) * ofUnit;
}
