import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { pageRect } from '#core/terrain/page.ts';
import { readBlock } from '#core/terrain/block.ts';
import { readWorldFile } from '#node/read-world-file.ts';
import { race } from './support/clock.js';
import { scratch, terrainy } from './support/programs.js';
import { faster, megabytes } from './support/rows.js';

/** The obvious reader. It checks nothing, and takes version 1's texture words as they are. */
function splitAndNumber(path) {
  const pages = new Map();

  for (const line of readFileSync(path, 'latin1').split(/\r?\n/).slice(1)) {
    if (!line) continue;
    const numbers = line.split(' ').map(Number);
    const [px, pz, nodeX, nodeZ, radius, words, levels] = numbers;

    const key = `${px} ${pz}`;
    if (!pages.has(key)) {
      pages.set(key, { px, pz, cells: new Uint16Array(16_384), heights: new Float32Array(16_384) });
    }
    const { cells, heights } = pages.get(key);

    for (let z = nodeZ, index = 0; z < nodeZ + 2 * radius; z++) {
      for (let x = nodeX; x < nodeX + 2 * radius; x++, index++) {
        cells[128 * z + x] = numbers[7 + (words === 1 ? 0 : index)];
        heights[128 * z + x] = numbers[7 + words + (levels === 1 ? 0 : index)];
      }
    }
  }
  return [...pages.values()];
}

export default async function measure() {
  const path = scratch('elevdump.txt');
  terrainy(['generate', 'midpoint', path, '--size', '2860', '--range', '-200:320', '--endless']);

  let terrain, pages;
  const times = await race(
    [
      async () => ({ terrain } = (await readWorldFile(path, {})).world),
      () => (pages = splitAndNumber(path)),
    ],
    { rounds: 5, warmUp: 0 },
  );

  assert.equal(terrain.pages.list().length, pages.length);
  for (const { px, pz, ...channels } of pages) {
    for (const [channel, values] of Object.entries(channels)) {
      assert.deepEqual(readBlock(terrain, channel, pageRect(px, pz)).values, values);
    }
  }

  const work = `Reading an elevdump of ${megabytes(statSync(path).size)}`;
  return [faster(work, times[0], ['split and Number', times[1]], 4)];
}
