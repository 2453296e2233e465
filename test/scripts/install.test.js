import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isInstalled } from '../../scripts/install.js';
import { ROOT } from '../../scripts/project.js';
import { testFolder } from '../support/test-folder.js';

const LOCKED = {
  '': { version: '1.0.0' },
  'node_modules/needed': { version: '2.0.0' },
  'node_modules/other-platform': { version: '3.0.0', optional: true },
};

function clone(installed) {
  const root = testFolder();
  const write = (name, packages) => writeFileSync(join(root, name), JSON.stringify({ packages }));

  mkdirSync(join(root, 'node_modules'));
  write('package-lock.json', LOCKED);
  if (installed) write('node_modules/.package-lock.json', installed);
  return root;
}

test.for([
  ['an interrupted install', undefined, false],
  ['a missing package', {}, false],
  ['an old version', { 'node_modules/needed': { version: '1.9.0' } }, false],
  ["all but another platform's package", { 'node_modules/needed': { version: '2.0.0' } }, true],
])('with %s', ([, installed, expected]) => {
  expect(isInstalled(clone(installed))).toBe(expected);
});

test('the lock file names no registry, so it installs from any', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved": "http/);
});
