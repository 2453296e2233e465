// The database of the PROJ that is on the PATH, for the scripts that make tables of it.
// It needs `projinfo` and `sqlite3`.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.js';

export const run = (program, ...words) =>
  execFileSync(program, words, { encoding: 'utf8', maxBuffer: 2 ** 28 });

const database = run('projinfo', '--searchpaths')
  .split('\n')
  .map((folder) => join(folder, 'proj.db'))
  .find(existsSync);

export const query = (sql) => JSON.parse(run('sqlite3', '-json', database, sql));

const version = (of) => query(`select value from metadata where key = '${of}.VERSION'`)[0].value;

/** The credit is part of the data, so that every bundle carries it. */
export function writeTable(name, rows) {
  const credit =
    `Derived by scripts/${name}.js from the database of PROJ ${version('PROJ')} (MIT licence). ` +
    `That holds the EPSG Dataset ${version('EPSG')}, which is owned by IOGP and is given with no ` +
    "warranty under https://epsg.org/terms-of-use.html, and Esri's names and datums, copyright " +
    'Esri, under https://www.apache.org/licenses/LICENSE-2.0. Values are converted and rounded, ' +
    "so they are not EPSG's own.";
  const lines = rows.map((row) => JSON.stringify(row)).join(',\n');
  writeFileSync(
    join(ROOT, `shared/src/formats/geo/${name}.json`),
    `{"credit":${JSON.stringify(credit)},"rows":[\n${lines}\n]}\n`,
  );
}
