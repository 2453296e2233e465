// Writes shared/src/formats/geo/datum-table.json, in a few minutes.
import { query, run, writeTable } from './proj-database.js';

const MODERN_RADIUS = 6_378_137;
const ARC_SECOND = Math.PI / 648_000;

const DATUMS = query(`
  select d.auth_name || ':' || d.code as code, d.name,
    e.semi_major_axis * u.conv_factor as radius,
    coalesce(e.inv_flattening, e.semi_major_axis / (e.semi_major_axis - e.semi_minor_axis)) as rf
  from geodetic_datum d
  join ellipsoid e on e.auth_name = d.ellipsoid_auth_name and e.code = d.ellipsoid_code
  join unit_of_measure u on u.auth_name = e.uom_auth_name and u.code = e.uom_code
  where d.auth_name in ('EPSG', 'ESRI') and abs(radius - ${MODERN_RADIUS}) < 10000 and rf > 0
  order by d.deprecated, d.auth_name, d.code`);

const BASES = query(`
  select datum_auth_name || ':' || datum_code as datum, auth_name as authority, code, name
  from geodetic_crs where type like 'geographic%' and auth_name in ('EPSG', 'ESRI')
  order by deprecated, type, auth_name, code`);

const PROJECTED = query(`
  select g.datum_auth_name || ':' || g.datum_code as datum, p.auth_name as authority, p.code
  from projected_crs p
  join geodetic_crs g on g.auth_name = p.geodetic_crs_auth_name and g.code = p.geodetic_crs_code`);

const ALIASES = query(`
  select auth_name || ':' || code as datum, alt_name as name
  from alias_name where table_name = 'geodetic_datum'`);

/** Metres, arc seconds that turn the position vector, and parts in a million. */
function numbersOf(step) {
  const term = (key) => Number(new RegExp(`\\+${key}=(\\S+)`).exec(step)?.[1] ?? 0);
  const sign = step.includes('coordinate_frame') ? -1 : 1;
  const turn = ['rx', 'ry', 'rz'].map((key) => sign * term(key));
  const [pivot, scale] = [['px', 'py', 'pz'].map(term), term('s')];

  // Molodensky and Badekas turn about a pivot, which comes to a different move.
  const move = ['x', 'y', 'z'].map((key, axis) => {
    const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
    const turned = (turn[next] * pivot[last] - turn[last] * pivot[next]) * ARC_SECOND;
    return term(key) - turned - pivot[axis] * scale * 1e-6;
  });
  return [...move, ...turn, scale].map((part) => (step.includes('+inv') ? -part : part));
}

/** Arc seconds by which a shift counts longitudes from east of the datum's own meridian. */
function meridianError(pipeline, { datum }) {
  const used = /\+inv \+proj=longlat(?: \+(?!step)\S+)* \+pm=(-?[\d.]+)/.exec(pipeline)?.[1];
  const own = datum?.prime_meridian?.longitude ?? 0;
  const radians = (own.value ?? own) * (own.unit?.conversion_factor ?? 3600 * ARC_SECOND);
  return used === undefined ? 0 : 3600 * used - radians / ARC_SECOND;
}

/** The steps are so small that they add. Undefined where seven numbers cannot do the work. */
function shiftOf(pipeline, operation) {
  if (/grid|offset|molodensky|tinshift|deformation|\+t_epoch/.test(pipeline)) return undefined;

  const steps = pipeline.split('+step').filter((step) => /=(?:helmert|molobadekas)/.test(step));
  const start = [0, 0, 0, 0, 0, meridianError(pipeline, operation.source_crs), 0];
  const sum = (at) => steps.reduce((total, step) => total + numbersOf(step)[at], start[at]);
  const shift = Array.from({ length: 7 }, (_, at) => Number(sum(at).toFixed(at < 3 ? 3 : 5)));
  return shift.slice(3).some(Boolean) ? shift : shift.slice(0, 3);
}

const sizeOf = ([west, south, east, north]) => (east - west) * (north - south);
const covers = (a, b) => a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3];

/** PROJ takes the most accurate whose area holds the place, and of those the most local. */
function shiftsOf({ authority, code }, target) {
  const flags = `-t ${target} --spatial-test intersects --hide-ballpark --grid-check discard_missing -o PROJ,PROJJSON`;
  const text = run('projinfo', '-s', `${authority}:${code}`, ...flags.split(' '), '--single-line');

  const found = [...text.matchAll(/^(\+proj.*)\n\nPROJJSON:\n(.*)/gm)].flatMap((match) => {
    const operation = JSON.parse(match[2]);
    const [shift, box] = [shiftOf(match[1], operation), (operation.usages?.[0] ?? operation).bbox];
    if (!shift || !box) return [];

    const east = box.east_longitude + (box.east_longitude < box.west_longitude ? 360 : 0);
    const area = [box.west_longitude, box.south_latitude, east, box.north_latitude];
    const accuracy = Number(operation.accuracy ?? 1000);
    return { accuracy, area: area.map((edge) => Number(edge.toFixed(2))), shift };
  });
  return found
    .sort((a, b) => a.accuracy - b.accuracy || sizeOf(a.area) - sizeOf(b.area))
    .filter(({ area }, at) => !found.slice(0, at).some((better) => covers(better.area, area)))
    .map(({ area, shift }) => [area, shift]);
}

/** Each run of numbers as its first and last. */
function runsOf(codes) {
  const runs = [];
  for (const code of codes.sort((a, b) => a - b)) {
    if (runs.at(-1)?.[1] === code - 1) runs.at(-1)[1] = code;
    else runs.push([code, code]);
  }
  return runs;
}

const rows = DATUMS.flatMap(({ code, name, radius, rf }) => {
  const own = (list) => list.filter(({ datum }) => datum === code);
  const bases = own(BASES);
  if (bases.length === 0) return [];

  // Some are tied only to ETRS89, which is within 1 m of WGS 84.
  const direct = shiftsOf(bases[0], 'EPSG:4326');
  const shifts = direct.length > 0 ? direct : shiftsOf(bases[0], 'EPSG:4258');
  const isNearWgs84 = shifts.every(([, shift]) => Math.hypot(...shift) < 5);
  if (radius === MODERN_RADIUS && isNearWgs84) return [];

  const names = [name, ...[bases[0], ...own(ALIASES)].map((each) => each.name)];
  const systems = [...bases, ...own(PROJECTED)].filter(({ authority }) => authority === 'EPSG');
  return {
    code,
    names: [...new Set(names)],
    ellipsoid: [radius, rf].map((size) => Number(size.toPrecision(11))),
    systems: runsOf(systems.map((system) => Number(system.code))),
    shifts,
  };
});

writeTable('datum-table', rows);
