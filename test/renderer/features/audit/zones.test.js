import { beforeEach, expect, test } from 'vitest';
import { makeWorld } from '#core/world/world.ts';
import { runCommand } from '#renderer/commands/command.ts';
import { commandById, commandForKey } from '#renderer/commands/command-table.ts';
import { needsSettling, settlePreviews } from '#renderer/document/settle-previews.ts';
import { allZones } from '#renderer/features/audit/zone-actions.ts';
import { draftPoints } from '#renderer/features/audit/zone-store.ts';
import { willAnswer } from '../../../support/fake-editor.js';
import { rowsOf, terrainOf } from '../../../support/plain-terrain.js';
import { drag, openEditor, over } from '../../../support/windowless-tools.js';

const SQUARE = [
  { x: -1000, z: -1000 },
  { x: 1000, z: -1000 },
  { x: 1000, z: 1000 },
  { x: -1000, z: 1000 },
];

const run = (id) => runCommand(commandById(id));
const press = (key) => runCommand(commandForKey(key));

beforeEach(() => {
  const grid = { x0: -20, z0: -20, cellWidth: 100, cellLength: 100 };
  const rows = rowsOf(41, 41, () => 0);
  openEditor(makeWorld(terrainOf(rows, grid)), { tool: 'keep-out' }, 6000);
  for (const { x, z } of SQUARE) drag(over(x, z));
});

test('Undo takes back the last change to an outline, whichever point it was to', () => {
  drag(over(1000, -1000), over(1500, -1200));
  drag(over(-1000, -1000, { mod: true }));
  const changed = [{ x: 1500, z: -1200 }, SQUARE[2], SQUARE[3]];
  expect(draftPoints()).toEqual(changed);

  run('undo');
  run('undo');
  expect(draftPoints()).toEqual(SQUARE);
  run('redo');
  run('redo');
  expect(draftPoints()).toEqual(changed);
});

test('a click on a side inserts a point there, before and after the zone is applied', () => {
  const longer = SQUARE.toSpliced(1, 0, { x: 0, z: -1000 });
  drag(over(0, -1000));
  expect(draftPoints()).toEqual(longer);

  press('Backspace');
  press('Enter');
  expect(allZones()[0].outline).toEqual(SQUARE);
  drag(over(0, -1000));
  expect(allZones()[0].outline).toEqual(longer);
});

test.each([
  ['Apply', [SQUARE]],
  ['Discard', []],
])('saving asks about an outline that is not yet a zone: %s', async (answer, outlines) => {
  expect(needsSettling('save')).toBe(true);
  willAnswer(answer);
  expect(await settlePreviews('save')).toBe(true);

  expect(allZones().map(({ outline }) => outline)).toEqual(outlines);
  expect(needsSettling('save')).toBe(false);
});
