import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './project.js';

const packagesIn = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;

/** Whether node_modules holds every package of the lock file, at its locked version. */
export function isInstalled(root) {
  // npm writes this last, so an interrupted install has none.
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;

  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(([path, locked]) => {
    if (!path.includes('node_modules/')) return true;
    // An optional package may belong to another platform.
    return path in installed ? installed[path].version === locked.version : !!locked.optional;
  });
}

export function installIfNeeded() {
  if (isInstalled(ROOT)) return;

  console.error("Installing Terrainy's packages…");
  // No package here needs its install script, and our own would only build twice. The shell is
  // for Windows, where npm is a batch file.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', [], {
    shell: true,
  });
}
