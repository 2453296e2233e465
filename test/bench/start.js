import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { race } from './support/clock.js';
import { run, scratch, terrainy } from './support/programs.js';
import { costs } from './support/rows.js';

/** Runs in each timing, since the CPU clock counts children in steps of 10 ms. */
const RUNS = [1, 2, 3, 4, 5];

export default async function measure() {
  const path = scratch('small.txt');
  writeFileSync(path, 'elevdump version 1\n0 0 64 64 1 1 4 0 100 200 300 400\n');

  const height = () => assert.equal(terrainy(['height', path, '5 0'], { env: {} }), '1.5\n');
  const nothing = () => run(process.execPath, ['-e', '0'], { env: {} });
  const times = await race([() => RUNS.forEach(height), () => RUNS.forEach(nothing)], {
    rounds: 9,
    warmUp: 1,
  });

  const [ours, bare] = times.map((time) => time / RUNS.length);
  return [costs('`terrainy height` on a small dump', ours, ['`node -e 0`', bare], 3)];
}
