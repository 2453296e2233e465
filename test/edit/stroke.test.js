import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyDab } from '#core/edit/stroke.ts';
import { readBlock } from '#core/terrain/block.ts';
import { edited, paged } from '../support/plain-terrain.js';
import { between, forAll, offEdges, placeIn, roughTerrain } from '../support/random-terrain.js';

const heightsOf = (terrain) => readBlock(terrain, 'heights', terrain.grid.bounds).values;

test('dabs that share their arrays in one edit do what they do in an edit each', () => {
  const bounded = roughTerrain.filter(({ open }) => !open);
  const dabs = fc.array(fc.tuple(offEdges, offEdges, between(0.1, 1)), { minLength: 3 });
  const brushes = fc.constantFrom('raise', 'flatten');

  forAll(
    [bounded, dabs, brushes],
    (plain, dabs, brush) => {
      const options = { size: 6 * Math.min(plain.cellWidth, plain.cellLength), pressure: 'size' };
      const style = { brush, options, inverted: false, level: 0 };
      const touches = dabs.map(([x, z, pressure]) => ({ ...placeIn(plain, [x, z]), pressure }));

      const together = edited(paged(plain), (edit) =>
        touches.forEach((touch) => applyDab(edit, style, touch)),
      );
      const apart = touches.reduce(
        (terrain, touch) => edited(terrain, (edit) => applyDab(edit, style, touch)),
        paged(plain),
      );
      expect(heightsOf(together)).toEqual(heightsOf(apart));
    },
    30,
  );
});
