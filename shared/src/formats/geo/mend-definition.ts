/** proj4 takes some well-known text for another system, and says nothing. That is mended or refused. */
import { southUpDefinition, workingDefinition } from '../../world/geo-convert.ts';

/** Esri turns the map by a scale of -1. */
const SOUTH_UP = /South.Orientated|"Transverse_Mercator".*"Scale_Factor",\s*-/is;

/** The axes of a polar map point along meridians, and are no mirror. */
const POLAR = /Polar|Pole|Azimuthal/i;

const MISREAD = [
  (text: string) => /AXIS\s*\["[^"]*",\s*(?:south|west)\b/i.test(text) && !POLAR.test(text),
  // Esri's Krovak is by southing and westing, unless it is turned.
  (text: string) => /"Krovak".*"XY_Plane_Rotation",\s*0(?:\.0*)?\s*\]/is.test(text),
];

const RESPELLINGS = [
  // It takes Esri's northern projection for an oblique one. The southern one serves either pole.
  ['Stereographic_North_Pole', 'Stereographic_South_Pole'],
  ['"Longitude_Of_Origin"', '"Central_Meridian"'],
  // It passes over these parameters, by EPSG's names before version 11 and by Esri's.
  ['"Azimuth of initial line"', '"Azimuth at projection centre"'],
  ['"Scale factor on initial line"', '"Scale factor at projection centre"'],
  [/(?<=Rectified_Skew.{0,500})"XY_Plane_Rotation"/s, '"rectified_grid_angle"'],
  ['Rectified_Skew_Orthomorphic', 'Hotine_Oblique_Mercator_Azimuth'],
  [/"Mercator(?:_2SP| \(variant B\))"/, '"Mercator"'],
  [/"(?:Behrmann|Cylindrical_Equal_Area|Lambert Cylindrical Equal Area)"/, '"cea"'],
] as const;

const CYLINDER = /(?:PROJECTION|METHOD)\["(?:Mercator|cea)"/i;
const PARALLEL = /"(?:Standard_Parallel_1|Latitude of 1st standard parallel)",\s*(-?[\d.]+)/i;

/** A cylinder's true parallel is heeded only by proj4's own name. Without a unit it is in radians. */
function withTrueParallel(text: string): string {
  if (!CYLINDER.test(text)) return text;

  const unit = /METHOD\[/i.test(text) ? 1 : Math.PI / 180;
  return text.replace(PARALLEL, (_, angle: string) => `"lat_ts",${Number(angle) * unit}`);
}

/** Null where it cannot be worked, or would be wrong. */
export function mendedDefinition(text: string | null): string | null {
  if (text === null || text.startsWith('+')) return workingDefinition(text);

  if (SOUTH_UP.test(text)) {
    return southUpDefinition(text.replace(/"Transverse.Mercator[^"]*"/i, '"Transverse_Mercator"'));
  }
  if (MISREAD.some((isMisread) => isMisread(text))) return null;

  const respelt = RESPELLINGS.reduce((all, [from, to]) => all.replace(from, to), text);
  return workingDefinition(withTrueParallel(respelt));
}
