import assert from 'node:assert/strict';
import { landPng, terrainyWithPeak } from './support/programs.js';
import { atMost, megabytes } from './support/rows.js';

const SIDE = 8193;

export default function measure() {
  const { stdout, peak } = terrainyWithPeak(['info', landPng(SIDE)]);
  assert.match(stdout, /8,?193 × 8,?193/);

  const work = 'Peak memory of opening an 8193² PNG';
  return [atMost(work, peak / SIDE ** 2, ' bytes a corner', 12, { ours: megabytes(peak) })];
}
