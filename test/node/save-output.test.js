import * as fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SafeFile } from '#node/safe-file.ts';
import { saveOutput } from '#node/save-output.ts';
import { refusal } from '../formats/in-memory.js';
import { scratchFolder } from './scratch-folder.js';

/** A file of "new", which runs `midway` after its first byte. */
const file = (name, midway) => ({
  name,
  *chunks() {
    yield Buffer.from('n');
    midway?.();
    yield Buffer.from('ew');
  },
});

const save = (path, files = [file('a')], signal) => saveOutput(path, { files }, signal);

const contentsOf = (at) =>
  Object.fromEntries(fs.readdirSync(at()).map((name) => [name, fs.readFileSync(at(name), 'utf8')]));

function fail() {
  throw new Error('out of memory');
}

test('the old file stands until every new one is whole', async () => {
  const at = scratchFolder({ a: 'old' });
  const seen = [];
  const look = () => seen.push(contentsOf(at).a);
  await save(at('a'), [file('a', look), file('a.json', look)]);

  expect(seen).toEqual(['old', 'old']);
  expect(contentsOf(at)).toEqual({ a: 'new', 'a.json': 'new' });
});

test.each([
  ['the file', [file('a', fail)]],
  ['its companion', [file('a'), file('a.json', fail)]],
])('a failure in %s leaves the old file and nothing else', async (_name, files) => {
  const at = scratchFolder({ a: 'old' });
  await expect(save(at('a'), files)).rejects.toThrow('out of memory');
  expect(contentsOf(at)).toEqual({ a: 'old' });
});

test('so does cancelling', async () => {
  const at = scratchFolder({ a: 'old' });
  const controller = new AbortController();
  const files = [file('a', () => controller.abort())];

  await expect(save(at('a'), files, controller.signal)).rejects.toThrow('aborted');
  expect(contentsOf(at)).toEqual({ a: 'old' });
});

test('a rename that fails names the file and removes the temporary one', async () => {
  const at = scratchFolder();
  const safe = await SafeFile.create(at('a'));
  fs.mkdirSync(at('a'));

  expect(await refusal(safe.commit())).toContain(`${at('a')}: `);
  expect(fs.readdirSync(at())).toEqual(['a']);
});

test('a folder that is taken away in mid-save is reported', async () => {
  const at = scratchFolder();
  fs.mkdirSync(at('drive'));
  const files = [file('a', () => fs.rmSync(at('drive'), { recursive: true }))];

  expect(await refusal(save(at('drive/a'), files))).toBe(
    `${at('drive/a')}: there is no such folder, or its drive is no longer connected`,
  );
});

test.each([
  ['missing/a', 'there is no such folder, or its drive is no longer connected'],
  ['', 'it is a folder, not a file'],
])('saving to %j is refused', async (name, cause) => {
  const path = scratchFolder()(name);
  expect(await refusal(save(path))).toBe(`${path}: ${cause}`);
});

test('a file keeps its mode, and a link stays a link', async () => {
  const at = scratchFolder({ real: 'old' });
  fs.chmodSync(at('real'), 0o662);
  fs.symlinkSync('real', at('link'));
  const { mode } = fs.statSync(at('real'));
  await save(at('link'));

  expect(fs.lstatSync(at('link')).isSymbolicLink()).toBe(true);
  expect(fs.statSync(at('real')).mode).toBe(mode);
  expect(contentsOf(at).real).toBe('new');
});

test('a disk that fails while a large file is still being written fails the save', async () => {
  const at = scratchFolder({ a: 'old' });
  const handle = await fs.promises.open(at('a'));
  await handle.close();
  const full = Object.assign(new Error('full'), { code: 'ENOSPC' });
  vi.spyOn(Object.getPrototypeOf(handle), 'datasync').mockRejectedValueOnce(full);
  onTestFinished(() => vi.restoreAllMocks());

  const large = { name: 'a', chunks: () => [new Uint8Array(9 << 20), new Uint8Array(9 << 20)] };
  expect(await refusal(save(at('a'), [large]))).toContain(`${at('a')}: `);
  expect(contentsOf(at)).toEqual({ a: 'old' });
});

test('writes that overlap land in their order, before the file takes its name', async () => {
  const path = scratchFolder()('a');
  const parts = [9 << 20, 3, 2 << 20, 1].map((size, value) => Buffer.alloc(size, value + 1));
  const safe = await SafeFile.create(path);

  await Promise.all([...parts.map((part) => safe.write(part)), safe.commit()]);
  expect(fs.readFileSync(path).equals(Buffer.concat(parts))).toBe(true);
});
