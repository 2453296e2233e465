import { expect, test } from 'vitest';
import { levelWorld } from '#core/catalog/world-presets.ts';
import { AW_GRID } from '#core/terrain/grid.ts';
import { heightAt } from '#core/terrain/query/height.ts';
import { asLiveLayer } from '#renderer/document/add-layer.ts';
import {
  BASE_LAYER,
  perform,
  redoStep,
  selectedLayer,
  selectLayer,
  shownWorld,
  undoStep,
} from '#renderer/document/document-store.ts';
import { finishGesture, frameGesture } from '#renderer/document/gesture.ts';
import { pressTool } from '#renderer/viewport/tools/pointer.ts';
import { landWorld, typed, withLayers } from '../../stack/stacks.js';
import { openEditor, over } from '../../support/windowless-tools.js';

test('a selected layer that was undone is selected again by Redo, and not replaced by a new one', () => {
  openEditor(levelWorld({ size: [9, 9], grid: AW_GRID }), {});
  perform('Add', { kind: 'stack-add', name: 'Old' });
  selectLayer(1);

  undoStep();
  redoStep();
  expect(selectedLayer().name).toBe('Old');

  undoStep();
  perform('Add', { kind: 'stack-add', name: 'New' });
  expect(selectedLayer()).toBeUndefined();
});

test('a new road goes above the land whatever is selected, and a pad under the roads', async () => {
  const road = 'road junctions gradient=100 width=3 shoulders=3 at=35,60 at=90,60';
  const world = await withLayers(landWorld(), { Lift: 'add by=1', Main: road });
  openEditor(world, {});
  selectLayer(BASE_LAYER);

  expect(asLiveLayer(await typed(world, road)).below).toBeUndefined();
  expect(asLiveLayer(await typed(world, 'pad at=80,50 at=95,50 at=95,70')).below).toBe('Main');
});

test('choosing another layer in the middle of a stroke takes the stroke back', async () => {
  const world = await withLayers(levelWorld({ size: [33, 33], grid: AW_GRID }), { Detail: null });
  openEditor(world, { tool: 'raise' });
  selectLayer(BASE_LAYER);

  pressTool(over(0, 0));
  frameGesture(0);
  expect(heightAt(shownWorld().terrain, 0, 0)).toBeGreaterThan(0);
  selectLayer(world.stack.layers[0].id);
  finishGesture(0);
  expect(shownWorld()).toBe(world);
});
