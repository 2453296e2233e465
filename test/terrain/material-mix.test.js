import { expect, test } from 'vitest';
import { seededRandom } from '#core/base/math/random.ts';
import { blendMix, pureMix, rideMix, weightOfSlot } from '#core/terrain/material-mix.ts';
import { depositOf, flowOf, packWash, wearOf } from '#core/terrain/wash.ts';
import { packWater, unpackWater } from '#core/terrain/water-level.ts';
import { packMix } from '../support/pack-mix.js';

const weightsOf = (mix, count = 32) =>
  Array.from({ length: count }, (_, slot) => weightOfSlot(mix, slot));

test('a mix keeps the three heaviest, each within a level, and they sum to 255', () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 500; trial++) {
    const weights = Array.from({ length: 32 }, () => (random() < 0.12 ? random() ** 3 : 0));
    weights[trial % 32] += 0.01;
    const kept = weights.toSorted((a, b) => b - a).slice(0, 3);
    const total = kept[0] + kept[1] + kept[2];

    const found = weightsOf(packMix(weights));
    const errors = weights.map(
      (weight, slot) => found[slot] - (weight >= kept[2] ? (255 * weight) / total : 0),
    );
    expect(found.reduce((sum, weight) => sum + weight)).toBe(255);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(1);
  }
});

test('solid paint stays solid on new ground, and a soft edge lets the new ground through', () => {
  const [grass, road, snow] = [0, 1, 2].map(pureMix);
  expect(rideMix(snow, grass, road)).toBe(road);
  expect(weightsOf(rideMix(snow, grass, blendMix(grass, road, 0.4)), 3)).toEqual([0, 102, 153]);
});

test('water at a level of 0 is not none', () => {
  const stored = Float32Array.from([0, NaN, -12.5], packWater);
  expect(stored[0]).not.toBe(0);
  expect([...stored].map(unpackWater)).toEqual([0, NaN, -12.5]);
});

test('wash keeps each amount within 1%', () => {
  const wash = packWash(3e9, 40_000, 250);
  const ratios = [flowOf(wash) / 3e9, wearOf(wash) / 40_000, depositOf(wash) / 250];
  for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.01);
  expect(packWash(0, 0, 0)).toBe(0);
});
