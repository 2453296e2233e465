import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path in the run's own folder, which the benchmarks of one run share. */
export const scratch = (name) => join(process.env.BENCH_FOLDER, name);

const COMMAND_LINE = scratch('cli/terrainy.cjs');
const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

/** Gives its standard output. */
export function run(program, words, options) {
  const settings = { encoding: 'utf8', maxBuffer: 1 << 28, ...options };
  const { status, error, stdout, stderr } = spawnSync(program, words, settings);
  assert.equal(status, 0, `${program} ${words.join(' ')}: ${error?.message ?? stderr}`);
  return stdout;
}

export const terrainy = (words, options) =>
  run(process.execPath, [COMMAND_LINE, ...words], options);

/** Also gives the most memory that the process held, in bytes. */
export function terrainyWithPeak(words, options) {
  const env = { PEAK_FILE: scratch('peak.txt') };
  const line = ['--require', PEAK_MEMORY, COMMAND_LINE, ...words];
  const stdout = run(process.execPath, line, { ...options, env });
  return { stdout, peak: Number(readFileSync(env.PEAK_FILE, 'utf8')) };
}

/** Rough land on cells of 10 m, a tenth as high as it is wide, in a 16-bit PNG. Made once a run. */
export function landPng(side) {
  const path = scratch(`land-${side}.png`);
  if (!existsSync(path)) {
    terrainy(['generate', 'midpoint', path, '--size', `${side}`, '--range', `0:${side - 1}`]);
  }
  return path;
}

/** An image's first band as GDAL reads it, north first and west to east. */
export function samplesByGdal(path) {
  const raw = scratch('samples.bil');
  run('gdal_translate', ['-q', '-of', 'ENVI', '-ot', 'UInt16', '-b', '1', path, raw]);
  return new Uint16Array(new Uint8Array(readFileSync(raw)).buffer);
}
