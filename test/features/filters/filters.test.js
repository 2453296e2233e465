import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rectAt } from '#core/base/space/rect.ts';
import { FILTERS } from '#core/catalog/filters.ts';
import { FORMS } from '#core/catalog/forms.ts';
import { KERNELS, weightsOf } from '#core/features/filters/matrix.ts';
import { HOLE } from '#core/terrain/cell-word.ts';
import { cellWordAt } from '#core/terrain/terrain.ts';
import { filtered, heightsOf, selected, widestGap, worldOf } from '../../support/filtering.js';
import { rowsOf } from '../../support/plain-terrain.js';
import { forAll, whole } from '../../support/random-terrain.js';

const ramp = [0, 10, 20, 40];
const onRamp = (name, options) => heightsOf(filtered(worldOf([ramp, ramp]), name, options))[0];

test.each([
  ['add', { by: -5 }, [-5, 5, 15, 35]],
  ['multiply', { by: -2, about: 10 }, [30, 10, -10, -50]],
  ['clamp', { min: 5, max: 30 }, [5, 10, 20, 30]],
  ['clamp', { max: 15 }, [0, 10, 15, 15]],
  ['rescale', { range: [100, 500] }, [100, 200, 300, 500]],
  ['terrace', { step: 30, flatness: 1 }, [0, 0, 30, 30]],
  ['terrace', { step: 20, flatness: 0.5 }, [0, 10, 20, 40]],
  ['band-smooth', { strength: 0 }, ramp],
  // Along +x: 0, 5, 12.5, 26.25. Then back along −x.
  ['band-smooth', { strength: 0.5 }, [6.09375, 12.1875, 19.375, 26.25]],
])('%s %j', (name, options, expected) => {
  expect(onRamp(name, options)).toEqual(expected);
});

test('rescale measures the selection alone', () => {
  const world = selected(worldOf([ramp, ramp]), 1, 0, 2, 1);
  expect(heightsOf(filtered(world, 'rescale', { range: [1, 2] }))[0]).toEqual([0, 1, 2, 40]);
});

test('island falloff keeps the middle and brings the edge to its level', () => {
  const world = worldOf(rowsOf(5, 5, () => 100));
  const rows = heightsOf(filtered(world, 'island-falloff', { width: 1, level: 20 }));
  expect([rows[0], rows[2]]).toEqual([Array(5).fill(20), [20, 60, 100, 60, 20]]);
});

test('on an open terrain, a filter covers what was set, and rounds', () => {
  const world = filtered(worldOf([[7]], { open: true }), 'add', { by: 0.5 });
  expect(heightsOf(world, rectAt(-2, 0, 5, 1))).toEqual([[0, 1, 8, 1, 0]]);
  expect(() => filtered(worldOf([[0]], { open: true }), 'add')).toThrow('select an area');
});

describe('the matrix filter', () => {
  test('spreads a spike on a page border over nine corners', () => {
    const world = worldOf(
      rowsOf(7, 7, (x, z) => (x === 3 && z === 3 ? 900 : 0)),
      { x0: 61, z0: 60 },
    );
    const expected = rowsOf(7, 7, (x, z) => (Math.abs(x - 3) < 2 && Math.abs(z - 3) < 2 ? 100 : 0));
    expect(heightsOf(filtered(world, 'matrix', weightsOf(KERNELS.mean)))).toEqual(expected);
  });

  test('has north at the top and west at the left', () => {
    const world = worldOf(rowsOf(3, 3, (x, z) => 10 * z + x));
    const northWest = weightsOf([
      [1, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ]);
    expect(heightsOf(filtered(world, 'matrix', northWest))[1][1]).toBe(22);
  });

  test('agrees with the plain sum, at edges, gaps and page borders', () => {
    const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const height = whole(-50, 500).map((value) => (value < 0 ? NaN : value));

    forAll(
      [list(list(height, 6), 5), list(list(whole(-2, 2), 5), 5)],
      (rows, kernel) => {
        const expected = rowsOf(6, 5, (x, z) => {
          const terms = kernel
            .flatMap((line, row) =>
              line.map((w, column) => [w, rows[z + 2 - row]?.[x + 2 - column]]),
            )
            .filter(([, found]) => Number.isFinite(found));
          const total = terms.reduce((sum, [weight]) => sum + weight, 0);
          return terms.reduce((sum, [w, found]) => sum + w * found, 0 * rows[z][x]) / (total || 1);
        });
        const result = filtered(worldOf(rows, { x0: 61, z0: -66 }), 'matrix', weightsOf(kernel));
        expect(widestGap(heightsOf(result), expected)).toBeLessThan(1e-3);
      },
      40,
    );
  });

  test('reads weights from a file, and names the line of a bad one', async () => {
    const form = FORMS.find(({ name }) => name === 'matrix-file');
    const read = (text) =>
      form.toOperation({ readFile: async () => ({ name: 'k.txt', bytes: Buffer.from(text) }) });

    expect((await read('\ufeff1, 2 ,3\r\n\r\n')).options).toMatchObject({ w32: 1, w34: 3, w23: 0 });
    for (const text of ['0,5 1 2,5', '0,5;1;2,5', '"0.5","1","2.5"']) {
      expect((await read(text)).options).toMatchObject({ w31: 0, w32: 0.5, w34: 2.5 });
    }
    await expect(read('1\nx\n1')).rejects.toThrow('k.txt: line 2: "x" is not a number');
    await expect(read('0,5;1.200;1')).rejects.toThrow('k.txt: "1.200" is ambiguous');
    await expect(read('1 2')).rejects.toThrow('k.txt: a matrix has 1, 3 or 5 rows');
  });
});

test.each(['band-smooth', 'matrix', 'thermal-erosion', 'hydraulic-erosion'])(
  '%s leaves level ground level, over an edge and beside a gap and a hole',
  (name) => {
    const world = worldOf(
      rowsOf(8, 8, (x, z) => (x === 2 && z === 2 ? NaN : 500)),
      { holes: [[5, 5]] },
    );
    expect(filtered(world, name)).toBe(world);
  },
);

describe.each(FILTERS.filter(({ cost }) => !cost).map(({ name }) => name))('%s', (name) => {
  const rows = rowsOf(14, 11, (x, z) =>
    x === 5 && z === 5 ? NaN : 900 * Math.sin(x * z) + 70 * x,
  );
  const at = (x0, z0) => worldOf(rows, { x0, z0, cellLength: 250, holes: [[x0 + 8, z0 + 3]] });
  const options = {
    clamp: { max: 0 },
    rescale: { range: [0, 1] },
    'generate-particles': { particles: 5 },
  }[name];

  test('is the same across page borders, and keeps gaps and holes', () => {
    const result = filtered(at(58, -70), name, options);
    expect(heightsOf(result)).toEqual(heightsOf(filtered(at(0, 0), name, options)));
    expect(heightsOf(result).flat().filter(Number.isNaN)).toHaveLength(1);
    expect(heightsOf(result)[5][5]).toBeNaN();
    expect(cellWordAt(result.terrain, 66, -67)).toBe(HOLE);
  });

  test('changes the selection, and nothing else', () => {
    const before = heightsOf(at(0, 0));
    const after = heightsOf(filtered(selected(at(0, 0), 2, 2, 9, 8), name, options));
    const outside = (heights) =>
      heights.map((row, z) => row.filter((_, x) => x < 2 || x > 9 || z < 2 || z > 8));

    expect(outside(after)).toEqual(outside(before));
    expect(after).not.toEqual(before);
  });
});

test.each([
  ['melt', {}, 'there is no filter "melt"'],
  ['add', { much: 1 }, 'there is no option "much"'],
  ['thermal-erosion', { passes: 1e12 }, 'passes cannot be "1000000000000"'],
  ['generate-noise', { style: 'constructor' }, 'style cannot be "constructor"'],
  ['rescale', { range: [2, 1] }, 'range cannot be "2,1"'],
  ['rescale', {}, 'the height range must be given'],
  ['clamp', { min: 2, max: 1 }, 'the lowest height is above the highest'],
  ['multiply', { by: 1e6 }, 'past the limit of ±100 km'],
])('%s %j is refused', (name, options, message) => {
  expect(() => onRamp(name, options)).toThrow(message);
});

test('every filter has a command-line form, under a name of its own', () => {
  const formsNamed = ({ name }) => FORMS.filter((form) => form.name === name).length;
  expect(FILTERS.filter((filter) => formsNamed(filter) !== 1)).toEqual([]);
});
