import { expect, test, vi } from 'vitest';
import { toDegrees } from '#core/space/vector.ts';
import { useView } from '../../../renderer/state/view.ts';
import { goTo } from '../../../renderer/viewport/navigation.ts';
import { worldOf } from '../../support/filtering.js';
import { rowsOf } from '../../support/plain-terrain.js';
import { openEditor } from '../../support/windowless-tools.js';

vi.mock('../../../renderer/host/index.ts', () => import('../../support/fake-editor.js'));

test.each([30, 70, 80])('going to the foot of a gorge looks over its banks of %i°', (degrees) => {
  const rise = 1000 * Math.tan((degrees * Math.PI) / 180);
  const rows = rowsOf(41, 41, (_, z) => (z === 20 ? 0 : rise));
  openEditor(worldOf(rows, { x0: -20, z0: -20, cellWidth: 1000, cellLength: 1000 }), {});

  goTo({ x: 0, z: 0, heading: 0 });
  const dip = -toDegrees(useView.getState().camera.pitch);
  expect(dip).toBeGreaterThan(degrees);
  expect(dip).toBeLessThan(degrees + 25);
});
