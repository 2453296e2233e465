// The system itself refuses these writes.
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { scratchFolder } from '../node/scratch-folder.js';
import { skipUnless } from '../support/skip.js';
import { useBundle } from './built.js';

const ROUGH = readFileSync(new URL('../fixtures/rough.elevdump', import.meta.url));
const CONVERT = [process.execPath, useBundle('cli')('terrainy.cjs'), 'convert', 'in', 'out.asc'];

/** Root may write anywhere. */
const ORDINARY_USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

let at;
beforeEach((context) => {
  skipUnless(context, process.platform !== 'win32', 'this system has no modes and no ulimit');
  at = scratchFolder({ in: ROUGH, 'out.asc': 'old' });
});

const run = ([program, ...words], user) =>
  spawnSync(program, words, { cwd: at(), encoding: 'utf8', ...user });

function expectRefusal({ status, stderr }, cause) {
  expect(stderr).toContain(`out.asc: ${cause}\n`);
  expect(status).toBe(1);
  expect(readdirSync(at())).toEqual(['in', 'out.asc']);
  expect(readFileSync(at('out.asc'), 'utf8')).toBe('old');
}

test('a disk that takes only part of a file leaves the old one', () => {
  const limited = ['sh', '-c', 'ulimit -f 1 && exec "$@"', 'sh', ...CONVERT];
  expectRefusal(run(limited), 'it is too large for this disk');
});

test.for([
  ['folder', 0o555, 0o666],
  ['file', 0o777, 0o444],
])('a read-only %s is left as it is', ([, folderMode, fileMode], context) => {
  chmodSync(at('out.asc'), fileMode);
  chmodSync(at(), folderMode);
  const outcome = run(CONVERT, ORDINARY_USER);
  chmodSync(at(), 0o700);

  skipUnless(context, !outcome.error, 'only root can run this copy of Node');
  expectRefusal(outcome, 'permission was denied');
});
