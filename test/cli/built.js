import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { afterAll, beforeAll } from 'vitest';
import { BUNDLES } from '../../scripts/bundles.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Builds a bundle as it ships, into a folder of the test file's own: dist/ may be stale or in use. */
export function useBundle(part) {
  let outdir;

  beforeAll(async () => {
    outdir = mkdtempSync(join(tmpdir(), 'terrainy-build-'));
    writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
    await esbuild.build({ ...BUNDLES[part], outdir, absWorkingDir: ROOT });
  });
  afterAll(() => rmSync(outdir, { recursive: true, force: true }));

  return (name) => join(outdir, name);
}

export function useCommandLine() {
  const built = useBundle('cli');
  const line = (words) => [built('terrainy.cjs'), ...words];

  return {
    run(words, input = '') {
      const options = { input: Buffer.from(input), encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync(process.execPath, line(words), options);
      return { status, stdout, stderr };
    },
    start: (words) => spawn(process.execPath, line(words)),
  };
}
