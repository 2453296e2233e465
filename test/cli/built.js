import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { bundle } from '../../scripts/bundles.js';

/** Builds a bundle as it ships, into a folder of the test file's own: dist/ may be stale or in use. */
export function useBundle(part) {
  let outdir;

  beforeAll(async () => {
    outdir = mkdtempSync(join(tmpdir(), 'terrainy-build-'));
    writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }');
    await bundle(part, outdir);
  }, 120_000);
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
