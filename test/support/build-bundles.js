import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../scripts/bundles.js';

/** Builds the bundles as they ship, once a run, into a folder of its own: dist/ may be stale or in use. */
export default async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'terrainy-build-'));
  // Some tests run the command line as another user.
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await Promise.all(['cli', 'library'].map((part) => bundle(part, join(folder, part))));

  provide('bundles', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
