import { beforeEach, expect, test, vi } from 'vitest';
import { distanceBetween } from '#core/base/space/vector.ts';
import { heightAt } from '#core/terrain/query/height.ts';
import { makeWorld } from '#core/world/world.ts';
import { isEnabled, runCommand } from '#renderer/commands/command.ts';
import { commandById, commandForKey } from '#renderer/commands/command-table.ts';
import {
  changeSettings,
  committedWorld,
  lastStep,
  perform,
  replaceDocument,
  selectedLayer,
  undoStep,
} from '#renderer/document/document-store.ts';
import { allFindings, isOutOfDate, useAudit } from '#renderer/features/audit/audit-store.ts';
import { pictureOf } from '#renderer/features/audit/status-picture.ts';
import { visit } from '#renderer/features/audit/watch.ts';
import { allZones, renameZone } from '#renderer/features/audit/zone-actions.ts';
import { onAnyChange } from '#renderer/platform/store.ts';
import { useView } from '#renderer/viewport/camera/view-store.ts';
import { isInHand } from '#renderer/viewport/tools/tool-store.ts';
import { shaped } from '../../../features/floors/scenes.js';
import { holdJobs } from '../../../support/fake-editor.js';
import { rowsOf, terrainOf } from '../../../support/plain-terrain.js';
import { drag, openEditor, over } from '../../../support/windowless-tools.js';

const isPit = (cx, cz) => Math.abs(cx - 10) <= 2 && Math.abs(cz) <= 2;
const isRim = (cx, cz) => Math.max(Math.abs(cx), Math.abs(cz)) === 20;

/** A walled yard, 40 m square, with a pit 3 m deep round (10 m, 0). */
function yard(depth = 300) {
  const height = (cx, cz) => (isRim(cx, cz) ? 1000 : isPit(cx, cz) ? -depth : 0);
  const rows = rowsOf(41, 41, (column, row) => height(column - 20, row - 20));
  return makeWorld(terrainOf(rows, { x0: -20, z0: -20, cellWidth: 100, cellLength: 100 }));
}

const audit = () => useAudit.getState();
const run = (id) => runCommand(commandById(id));
const press = (key) => runCommand(commandForKey(key));
const kinds = () => allFindings().map(({ kind }) => kind);

const until = (isSo) => new Promise((resolve) => onAnyChange(() => isSo() && resolve()));
const upToDate = () => until(() => audit().audited && !audit().isRunning && !isOutOfDate());

function auditYard() {
  drag(over(0, 0));
  return upToDate();
}

let frames;

beforeEach(() => {
  frames = [];
  vi.stubGlobal('requestAnimationFrame', (frame) => frames.push(frame));
  openEditor(yard(), { tool: 'audit' }, 6000);
});

test('the walker is seen to get into a trap', async () => {
  await auditYard();
  expect(kinds()).toEqual(['trap']);

  press('.');
  expect(audit().walker.feet.y).toBe(0);
  for (let time = performance.now(); audit().isWatching; time += 50) frames.shift()(time);
  expect(audit().walker.feet.y).toBe(-300);
});

test.each(['fill', 'ramp'])('the cure %s is one layer and one step', async (cure) => {
  await auditYard();
  const before = committedWorld();
  press('.');
  run(`cure-by-${cure}`);
  await until(isOutOfDate);
  expect(isEnabled(commandById(`cure-by-${cure}`))).toBe(false);

  await upToDate();
  expect(kinds()).not.toContain('trap');
  expect(audit().chosen).toBeNull();
  expect(committedWorld().stack.layers).toHaveLength(1);

  undoStep();
  expect(committedWorld()).toBe(before);
  await upToDate();
  expect(kinds()).toEqual(['trap']);
});

test('a ramp is cut to a ledge and looked at from its foot, but none is offered for a roof', async () => {
  const hut = shaped('box', [400, 300, 400], [-1000, 0, 1000]);
  openEditor({ ...yard(-300), structures: [hut] }, { tool: 'audit' }, 6000);
  await auditYard();
  const unreachable = () => allFindings().filter(({ kind }) => kind === 'unreachable');
  const [ledge, roof] = [1, -1].map((side) => unreachable().find(({ x }) => side * x > 0));

  visit(roof);
  expect(isEnabled(commandById('cure-by-ramp'))).toBe(false);
  visit(ledge);
  expect(isEnabled(commandById('cure-by-fill'))).toBe(false);
  run('cure-by-ramp');
  await until(isOutOfDate);
  await upToDate();

  expect(kinds()).not.toContain('trap');
  expect(unreachable().filter(({ x }) => x > 0)).toEqual([]);
  const [top, foot] = committedWorld().stack.layers[0].live.operation.points;
  const { position } = useView.getState().camera;
  expect(distanceBetween(position, foot)).toBeLessThan(distanceBetween(position, top));
});

test('a dam leads to its layer, and a floating structure to the Objects panel', async () => {
  const crate = shaped('box', [100, 100, 100], [1000, 300, 1500]);
  openEditor({ ...yard(0), structures: [crate] }, { tool: 'audit' }, 6000);
  const lay = (form, options, x, z) =>
    perform(form, {
      kind: 'stack-add',
      name: form,
      operation: {
        kind: 'path',
        form,
        options,
        points: [
          { x: -x, z: -z },
          { x, z },
        ],
      },
    });
  lay('river', { width: 400, shoulders: 400, depth: 150, water: 100 }, 1500, 0);
  lay('road', { width: 300, shoulders: 200, gradient: 0.01 }, 0, 1500);
  await auditYard();
  const choose = (kind) => visit(allFindings().find((one) => one.kind === kind));

  choose('floating');
  expect(isEnabled(commandById('cure-in-layer'))).toBe(false);
  run('cure-in-objects');
  expect(isInHand('objects')).toBe(true);

  choose('dam');
  run('cure-in-layer');
  expect(selectedLayer().name).toBe('road');
});

test('it follows an edit and keeps the chosen finding, but not a change of light', async () => {
  await auditYard();
  press('.');
  changeSettings('Shadows', { castShadows: true });
  expect(isOutOfDate()).toBe(false);

  perform('Deepen', { kind: 'set-corners', corners: [[10, 0]], height: -320 });
  expect(isOutOfDate()).toBe(true);
  await upToDate();
  expect(heightAt(audit().audited.request.world.terrain, 1000, 0)).toBe(-320);
  expect(audit().chosen).toBe(allFindings()[0]);
});

test('an edit during an audit gets an audit of its own', async () => {
  const release = holdJobs();
  const done = auditYard();
  perform('Dent', { kind: 'set-corners', corners: [[-5, 5]], height: -10 });
  release();
  await done;
  expect(audit().audited.request.world).toBe(committedWorld());
});

test('Esc closes a first audit, and another world takes the place of its result', async () => {
  const release = holdJobs();
  drag(over(0, 0));
  press('Escape');
  await until(() => !audit().isOpen);

  drag(over(0, 0));
  replaceDocument(yard(0), null);
  expect(audit()).toMatchObject({ isOpen: false, isRunning: false, audited: null });
  release();

  await auditYard();
  expect(kinds()).toEqual([]);
});

test('an entry point with no floor is refused, until it is moved', async () => {
  changeSettings('Entry', { entryPoint: '50N 50W' });
  run('audit-level');
  await until(() => audit().refusal);
  expect(audit().refusal).toMatch(/no floor/);

  changeSettings('Entry', { entryPoint: '0N 0W' });
  await upToDate();
  expect(audit().refusal).toBeNull();
});

test('a zone is drawn, found to be enterable, renamed and reshaped', async () => {
  await auditYard();
  run('tool-keep-out');
  const corners = [
    [-1500, -500],
    [-500, -500],
    [-500, 500],
    [-1000, 1500],
  ];
  for (const [x, z] of corners) drag(over(x, z));
  run('undo');
  drag(over(-1500, 500));
  press('Enter');
  expect(allZones()[0].outline.map(({ x, z }) => [x, z])).toEqual(corners.with(3, [-1500, 500]));

  renameZone(allZones()[0], 'Backstage');
  expect(() => renameZone(allZones()[0], '')).toThrow('needs a name');
  drag(over(-500, 500), over(-200, 800));
  expect(lastStep().label).toBe('Reshape Backstage');
  expect(allZones()[0].outline[2]).toEqual({ x: -200, z: 800 });

  drag(over(-1000, -500), over(-1000, -900));
  expect(allZones()[0].outline.slice(1, 3)).toEqual([
    { x: -1000, z: -900 },
    { x: -500, z: -500 },
  ]);
  drag(over(-500, -500, { mod: true }));
  expect(allZones()[0].outline.map(({ x }) => x)).toEqual([-1500, -1000, -200, -1500]);

  await upToDate();
  expect(allFindings()).toMatchObject([{ kind: 'trap' }, { kind: 'keep-out', name: 'Backstage' }]);
});

test('where corners share a texel of the overlay, it shows the worst', () => {
  const tile = (x0, ground) => ({
    corners: { x0, z0: 5, x1: x0 + ground.length, z1: 6 },
    ground: Uint8Array.from(ground),
    aloft: new Float32Array(),
  });
  const tiles = [tile(-2, [1, 1, 3]), tile(0, [3, 2, 1])];
  expect(pictureOf(tiles)).toMatchObject({ x0: -2, z0: 5, ground: Uint8Array.of(1, 1, 3, 2, 1) });
  expect(pictureOf(tiles, 3)).toMatchObject({ stride: 2, ground: Uint8Array.of(1, 3, 2) });
});
