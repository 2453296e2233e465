// Writes shared/src/formats/geo/state-plane-table.json: EPSG's code for each FIPS zone, by Esri's names.
import { query, writeTable } from './proj-database.js';

const NAMED = query(`
  select a.alt_name as name, p.code from alias_name a
  join projected_crs p on p.auth_name = a.auth_name and p.code = a.code
  where a.table_name = 'projected_crs' and p.auth_name = 'EPSG' and not p.deprecated
    and a.alt_name like 'NAD%StatePlane%FIPS%'
  order by a.alt_name`);

const rows = ['1927', '1983'].map((year) => {
  const pattern = new RegExp(`^NAD_${year}_StatePlane_.*_FIPS_(\\d+)$`);
  const zones = NAMED.flatMap(({ name, code }) => {
    const zone = pattern.exec(name)?.[1];
    return zone ? [[Number(zone), Number(code)]] : [];
  });
  return { datum: `NAD${year.slice(2)}`, zones };
});

writeTable('state-plane-table', rows);
