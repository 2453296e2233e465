import { expect, test } from 'vitest';
import { scatteredCount } from '#core/world/scatter.ts';
import { makeWorld, withSettings } from '#core/world/world.ts';
import { isEnabled, runCommand } from '#renderer/commands/command.ts';
import { commandById } from '#renderer/commands/command-table.ts';
import { committedWorld, selectedLayer, selectLayer } from '#renderer/document/document-store.ts';
import { useStatus } from '#renderer/platform/status-store.ts';
import { rowsOf, terrainOf } from '../../../support/plain-terrain.js';
import { drag, openEditor, over } from '../../../support/windowless-tools.js';

test('a stroke on the sea says that it put nothing down, and one on land says nothing', () => {
  const rows = rowsOf(81, 41, (column) => (column < 40 ? -500 : 500));
  const coast = makeWorld(terrainOf(rows, { x0: -40, z0: -20, cellWidth: 1000, cellLength: 1000 }));
  openEditor(
    withSettings(coast, { waterEnabled: true, waterLevel: 0 }),
    { tool: 'scatter' },
    90_000,
  );

  drag(over(-20_000, 0));
  expect(scatteredCount(committedWorld().scatters)).toBe(0);
  expect(useStatus.getState().notice.title).toMatch(/^Nothing was put down/);

  drag(over(20_000, 0));
  expect(scatteredCount(committedWorld().scatters)).toBeGreaterThan(0);
  expect(useStatus.getState().notice).toBeNull();
});

test('a command lets go of the scatter that is being painted', () => {
  const rows = rowsOf(41, 41, () => 0);
  openEditor(makeWorld(terrainOf(rows, { x0: -20, z0: -20 })), { tool: 'scatter' });
  const command = commandById('scatter-other');
  drag(over(0, 0));
  expect(isEnabled(command)).toBe(false);

  selectLayer(committedWorld().stack.layers[0].id);
  runCommand(command);
  expect(selectedLayer()).toBeUndefined();
});
