import { expect, test } from 'vitest';
import { rectAt } from '#core/base/space/rect.ts';
import { PRESETS } from '#core/exchange/presets/preset-list.ts';
import { cellWord, HOLE } from '#core/terrain/cell-word.ts';
import { AW_GRID } from '#core/terrain/grid.ts';
import { emptyTerrain } from '#core/terrain/terrain.ts';
import { TerrainEdit } from '#core/terrain/terrain-edit.ts';
import { makeWorld } from '#core/world/world.ts';
import { readOut } from '#renderer/features/inspect/readout.ts';

/** Cell (0, 0) has a straight diagonal, and only its north-west corner is raised. */
function worldWith({ nw = 400, word = 0, settings }) {
  const edit = new TerrainEdit(emptyTerrain(AW_GRID));
  edit.fill('heights', rectAt(1, 1, 1, 1), nw);
  edit.fill('cells', rectAt(0, 0, 1, 1), word);
  return makeWorld(edit.commit(), settings);
}

test('prints everything about a point', () => {
  const world = worldWith({ word: cellWord(7, 1), settings: { elevationOffset: -250 } });

  expect(readOut(world, { x: 250, z: 750 })).toMatchObject({
    position: '0.75N 0.25W',
    metres: 'x 2.5 m, z 7.5 m',
    height: '1 m',
    withOffset: '-1.5 m',
    corners: { nw: '4 m', ne: '0 m', sw: '0 m', se: '0 m' },
    case: 'upper triangle',
    diagonal: 'straight',
    cell: '0, 0',
    slope: '21.8°',
    texture: '7, 90°',
  });
});

test('gives the height of the position that it prints, not of a finer one', () => {
  // On this cliff, the 0.0004 cm that is not printed would add 4 cm.
  const readout = readOut(worldWith({ nw: 10_000_000 }), { x: 250.0004, z: 750 });
  expect(readout).toMatchObject({ position: '0.75N 0.25W', height: '25000 m' });
});

test('an engine’s position has the height to the millimetre too', () => {
  // The height is 0.27 of 1.23 m.
  const [world, origin] = [worldWith({ nw: 123 }), { x: 0, z: 0 }];
  const { metres } = readOut(world, { x: 270, z: 750 }, PRESETS.unity, origin);
  expect(metres).toBe('X -2.7, Y 0.332, Z 7.5 m');
});

test('heights are to the millimetre, and water is deep from the offset ground', () => {
  const settings = { elevationOffset: -250, waterEnabled: true, waterLevel: 0 };
  const at = (x) => readOut(worldWith({ settings }), { x, z: 750 });

  expect(at(250.07)).toMatchObject({ height: '1 m', water: '1.5 m deep, surface 0 m' });
  expect(at(250.07).inspection.height).toBeCloseTo(100.028, 6);
  expect(at(700).water).toBe('dry');
});

test('says so where there is no ground', () => {
  expect(readOut(worldWith({ word: HOLE }), { x: 250, z: 750 })).toMatchObject({
    height: 'none',
    withOffset: 'none',
    case: 'no ground',
    texture: 'hole',
  });
});
