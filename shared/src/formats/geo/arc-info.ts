/** ArcInfo's list of keywords, which ArcGIS still writes beside a grid. */
import { WGS_84, type CoordinateSystem } from '../../world/geo-place.ts';
import { exactUnit, unitNamed } from './height-unit.ts';

/** proj4's name for each projection, and for the lines after `Parameters`. Lengths are metres. */
const PROJECTIONS: Record<string, readonly string[] | undefined> = {
  ALBERS: ['aea', 'lat_1', 'lat_2', 'lon_0', 'lat_0', 'x_0', 'y_0'],
  LAMBERT: ['lcc', 'lat_1', 'lat_2', 'lon_0', 'lat_0', 'x_0', 'y_0'],
  TRANSVERSE: ['tmerc', 'k_0', 'lon_0', 'lat_0', 'x_0', 'y_0'],
};

/** In capitals, and empty where the key is missing. */
const wordIn = (text: string, key: string) =>
  new RegExp(`^[ \\t]*${key}[ \\t]+(\\S+)`, 'im').exec(text)?.[1].toUpperCase() ?? '';

/** ArcInfo's FEET are US survey feet, and a number counts the units in a metre. */
const unitOf = (name: string) =>
  name === 'FEET' ? unitNamed('ftUS') : Number(name) > 0 ? 1 / Number(name) : unitNamed(name);

export async function systemOfKeywords(text: string): Promise<CoordinateSystem> {
  const word = (key: string) => wordIn(text, key);
  const heightUnit = unitOf(word('Zunits'));
  const vertical = heightUnit && { heightUnit: exactUnit(heightUnit) };
  const globe = await globeOf(word('Datum'), word('Spheroid'));

  if (word('Projection') === 'GEOGRAPHIC') {
    const unit = word('Units') === 'DS' ? 1 / 3600 : 1;
    const definition = globe ? `+proj=longlat ${globe}` : null;
    const name = word('Datum') || WGS_84.name;
    return { name, definition, isGeographic: true, unit, ...vertical };
  }

  const unit = exactUnit(unitOf(word('Units')) ?? 1);
  const projection = await projectionOf(text);
  return {
    name: `${word('Datum')} ${word('Projection')} ${word('Zone') || word('Fipszone')}`.trim(),
    definition: projection && globe ? `${projection} ${globe} +to_meter=${unit}` : null,
    isGeographic: false,
    unit,
    ...vertical,
  };
}

/** In proj4's terms. Undefined for an old datum that is not known. */
async function globeOf(datum: string, spheroid: string): Promise<string | undefined> {
  if (datum === 'NAD83' || datum === 'WGS84') return `+datum=${datum}`;

  const known = (await import('./datums.ts')).ellipsoidOfDatum(datum);
  const isModern = /GRS_?(?:19)?80|WGS_?(?:19)?84/.test(spheroid) || datum + spheroid === '';
  return known ?? (isModern ? '+datum=WGS84' : undefined);
}

async function projectionOf(text: string): Promise<string | undefined> {
  const [kind, datum] = ['Projection', 'Datum'].map((key) => wordIn(text, key));
  const [zone, fips, east, north] = ['Zone', 'Fipszone', 'Xshift', 'Yshift'].map((key) =>
    Number(wordIn(text, key)),
  );

  if (kind === 'UTM' && zone && !east && (!north || north === 1e7)) {
    return `+proj=utm +zone=${Math.abs(zone)}${zone < 0 || north ? ' +south' : ''}`;
  }
  if (east || north) return undefined;
  if (kind === 'STATEPLANE') return statePlane(fips, datum);

  const [name, ...terms] = PROJECTIONS[kind] ?? [];
  const values = parametersIn(text);
  if (!name || values.length !== terms.length) return undefined;
  return [`+proj=${name}`, ...terms.map((term, at) => `+${term}=${values[at]}`)].join(' ');
}

/** NAD83's later adjustments share its zones. */
async function statePlane(zone: number, datum: string): Promise<string | undefined> {
  const { rows } = (await import('./state-plane-table.json')).default;
  const family = /^(?:NAD_?(?:19)?83|HARN|HPGN)/.test(datum) ? 'NAD83' : datum;
  const code = rows.find((row) => row.datum === family)?.zones.find(([fips]) => fips === zone)?.[1];
  if (code === undefined) return undefined;

  const { projectionOfEpsg } = await import('./coded-projection.ts');
  return projectionOfEpsg(code).replace(/ \+(?:datum|ellps|a|b|pm)=\S+/g, '');
}

/** A number a line, or degrees, minutes and seconds. */
function parametersIn(text: string): number[] {
  const lines =
    text
      .split(/^Parameters[ \t]*$/im)
      .at(1)
      ?.split(/[\r\n]+/) ?? [];
  return lines.flatMap((line) => {
    const parts = line.split('/*', 1)[0].trim().split(/\s+/);
    const size = parts.reduce((sum, part, at) => sum + Math.abs(Number(part)) / 60 ** at, 0);
    return parts[0] === '' || Number.isNaN(size) ? [] : parts[0].startsWith('-') ? -size : size;
  });
}
