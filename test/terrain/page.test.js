import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measureHeights } from '#core/terrain/page.ts';
import { forAll, whole } from '../support/random-terrain.js';

test('measures any number of heights, leaving gaps out', () => {
  const height = fc.oneof({ arbitrary: whole(-20, 20), weight: 9 }, fc.constant(NaN));

  forAll([fc.array(height, { maxLength: 60, size: 'max' })], (heights) => {
    const known = heights.filter(Number.isFinite);
    expect(measureHeights(Float32Array.from(heights))).toEqual({
      min: Math.min(...known),
      max: Math.max(...known),
      gaps: heights.length - known.length,
    });
  });
});
