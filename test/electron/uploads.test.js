import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { grant, grantedPath } from '../../electron/grants.ts';
import {
  abortUploads,
  appendToUpload,
  beginUploads,
  finishUploads,
} from '../../electron/uploads.ts';
import { testFolder } from '../support/test-folder.js';

const bytes = (text) => new TextEncoder().encode(text);

test('a handle stands for its path, and nothing else does', () => {
  const path = join(testFolder(), 'hill.txt');
  const file = grant(path);

  expect(file.name).toBe('hill.txt');
  expect(grantedPath(file.handle)).toBe(path);
  for (const guess of [path, 'hill.txt', '', '__proto__']) {
    expect(() => grantedPath(guess)).toThrow('not chosen by the user');
  }
});

test('a dropped file with no place on a disk is not granted', () => {
  expect(() => grant('')).toThrow('only a file that is on a disk');
});

test('files keep their old contents until all have arrived', async () => {
  const folder = testFolder();
  const path = join(folder, 'hill.png');
  writeFileSync(path, 'old');

  const ids = await beginUploads(path, ['hill.png', 'hill.json', 'hill_x0_y0.png']);
  await appendToUpload(ids[0], bytes('new '));
  await appendToUpload(ids[0], bytes('heights'));
  expect(readFileSync(path, 'utf8')).toBe('old');

  await finishUploads(ids);
  expect(readFileSync(path, 'utf8')).toBe('new heights');
  expect(readdirSync(folder).sort()).toEqual(['hill.json', 'hill.png', 'hill_x0_y0.png']);
  expect(() => appendToUpload(ids[0], bytes('more'))).toThrow('no longer in progress');
});

test.for(['valley.png', 'hillside.png', '../hill.png', 'hill/../valley.png', 'hill./a', ''])(
  'choosing hill.png does not let the page write %j',
  async (name) => {
    const folder = testFolder();
    const begun = beginUploads(join(folder, 'hill.png'), ['hill.png', name]);

    await expect(begun).rejects.toThrow('is not part of the chosen file');
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('when one file cannot be made, the others are taken back', async () => {
  const folder = testFolder();
  mkdirSync(join(folder, 'hill.json'));
  const begun = beginUploads(join(folder, 'hill.png'), ['hill.png', 'hill.json']);

  await expect(begun).rejects.toThrow('hill.json: it is a folder');
  expect(readdirSync(folder)).toEqual(['hill.json']);
});

test('quitting takes back every unfinished save', async () => {
  const folder = testFolder();
  await beginUploads(join(folder, 'a.png'), ['a.png']);
  await beginUploads(join(folder, 'b.png'), ['b.png']);
  expect(readdirSync(folder)).toHaveLength(2);

  await abortUploads();
  expect(readdirSync(folder)).toEqual([]);
});
