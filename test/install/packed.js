import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/project.js';

/** What `npm test` sets would point npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/i.test(name)),
);

/** The shell is for Windows, where npm is a batch file. */
export const shell = (line, cwd) =>
  execFileSync(line, { cwd, env, shell: true, encoding: 'utf8', stdio: 'pipe' });

/** Packs a built package of the checkout, and installs it in a new, empty project. */
export function installPacked(packageFolder, folder) {
  const [source, copy, project] = [
    join(ROOT, packageFolder),
    join(folder, 'copy'),
    join(folder, 'project'),
  ];

  // npm always runs `prepare` to pack, and a build would pull dist/ from under the other tests.
  const { files } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  for (const name of ['package.json', ...files].filter((one) => existsSync(join(source, one)))) {
    cpSync(join(source, name), join(copy, name), { recursive: true });
  }
  mkdirSync(join(copy, 'scripts'));
  writeFileSync(join(copy, 'scripts', 'prepare.js'), '');
  const [{ filename }] = JSON.parse(shell('npm pack --json --foreground-scripts=false', copy));

  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  shell(`npm install --prefer-offline --no-audit --no-fund ../copy/${filename}`, project);
  cpSync(join(ROOT, 'examples'), project, { recursive: true });
  return project;
}
