// What the npm scripts share. It runs before anything is installed, so it imports only Node.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program in the project's folder. If it fails, this script ends with its exit code. */
export function run(program, words, options = {}) {
  const { status, error } = spawnSync(program, words, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Builds the parts named, or everything. */
export function build(...parts) {
  run(process.execPath, [join(ROOT, 'scripts', 'build.js'), ...parts]);
}
