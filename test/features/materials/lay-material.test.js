import { expect, test } from 'vitest';
import { rectAt } from '#core/base/space/rect.ts';
import { readBlock } from '#core/terrain/block.ts';
import { AW_GRID } from '#core/terrain/grid.ts';
import { pureMix } from '#core/terrain/material-mix.ts';
import { emptyTerrain } from '#core/terrain/terrain.ts';
import { layMixes, withMaterial } from '#core/world/lay-material.ts';
import { makeWorld } from '#core/world/world.ts';
import { edited } from '../../support/plain-terrain.js';

const [EAST, WEST] = [rectAt(60, 0, 4, 4), rectAt(64, 0, 4, 4)];

test.each([
  ['east', [EAST, WEST]],
  ['west', [WEST, EAST]],
])('a coat of two fifths changes no texture at a page border, laid from the %s', (_side, parts) => {
  const painted = edited(emptyTerrain(AW_GRID), (edit) =>
    edit.fill('cells', rectAt(60, 0, 8, 4), 7),
  );
  const { world, slot } = withMaterial(makeWorld(painted), 'rock');
  const faint = () => new Float32Array(25).fill(0.4);

  const laid = edited(painted, (edit) => {
    for (const part of parts) layMixes(edit, world.materials, pureMix(slot), part, faint);
  });
  expect(new Set(readBlock(laid, 'cells', rectAt(60, 0, 8, 4)).values)).toEqual(new Set([7]));
});
