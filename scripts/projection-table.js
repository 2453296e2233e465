// Writes shared/src/formats/geo/projection-table.json: EPSG's projections that the table of GeoTIFF
// keys lacks or misstates, as PROJ has them. Run it again when that package changes.
import { toProj4 } from 'geotiff-geokeys-to-proj4';
import proj4 from 'proj4';
import { query, run, writeTable } from './proj-database.js';

/** The table is right about the transverse Mercators and Lambert's cones that are still in use. */
const CODES = query(`
  select p.code from projected_crs p
  join conversion c on c.auth_name = p.conversion_auth_name and c.code = p.conversion_code
  where p.auth_name = 'EPSG' and (p.deprecated or c.method_code not in (9807, 9801, 9802))
  order by p.code`).map(({ code }) => Number(code));

/** Without its datum's shifts, or its unit of length. */
const bare = (definition) =>
  definition
    .replace('+datum=NAD27', '+ellps=clrk66')
    .replace(' +k=', ' +k_0=')
    .replace(/ \+(?:to_meter|units|towgs84|nadgrids|type)=[^@\s]\S*| \+lat_ts(?= )/g, '')
    .trim();

/** Undefined where it cannot be worked. */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Whether they put a place within a metre of itself. */
function areAlike(one, other) {
  const { x0, y0 } = new proj4.Proj(other);
  const point = [x0 + 1e4, y0 - 1e4];
  const [x, y] = proj4(`${other} +towgs84=0,0,0`, `${one} +towgs84=0,0,0`, point);
  return Math.hypot(x - point[0], y - point[1]) < 1;
}

const rows = CODES.flatMap((code) => {
  const right = bare(attempt(() => run('projinfo', '-q', '-o', 'PROJ', `EPSG:${code}`)) ?? '');
  if (right.includes('+axis=') || !attempt(() => areAlike(right, right))) return [];

  const { proj4: own, errors } = toProj4({ ProjectedCSTypeGeoKey: code });
  const isRight = errors.CRSNotSupported === undefined && attempt(() => areAlike(bare(own), right));
  return isRight ? [] : { code, definition: right };
});

writeTable('projection-table', rows);
