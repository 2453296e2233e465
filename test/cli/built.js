import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { inject } from 'vitest';

/** Gives the paths of a bundle's files, as test/support/build-bundles.js made them. */
export const useBundle = (part) => (name) => join(inject('bundles'), part, name);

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
