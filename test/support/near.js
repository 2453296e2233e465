import { expect } from 'vitest';

/** Numbers, or lists of them, within a tolerance. NaN matches only NaN. */
export function expectNear(actual, expected, tolerance) {
  if (typeof expected !== 'number') {
    expect(actual).toHaveLength(expected.length);
    expected.forEach((value, index) => expectNear(actual[index], value, tolerance));
    return;
  }

  const bothNaN = Number.isNaN(actual) && Number.isNaN(expected);
  if (!bothNaN && !(Math.abs(actual - expected) <= tolerance)) {
    expect.fail(`expected ${actual} to be within ${tolerance} of ${expected}`);
  }
}

export const xyz = ({ x, y, z }) => [x, y, z];
