import { roundNumberAbove } from '#core/base/space/round-number.ts';
import { placesOver } from '#core/features/scatter/region.ts';
import { PLACING_OPTIONS, type ScatterOperation } from '#core/features/scatter/rule.ts';
import { freeSeed } from '#core/features/scatter/scatter-list.ts';
import { checkHasGround } from '#core/features/scatter/operations.ts';
import type { World } from '#core/world/world.ts';
import type { CommandGroup } from '../../commands/command.ts';
import { asLiveLayer, selectLayerAddedBy } from '../../document/add-layer.ts';
import { committedWorld, perform, selectLayer } from '../../document/document-store.ts';
import { performInTurn } from '../../document/perform-in-turn.ts';
import { showTab } from '../../ui/sidebar-store.ts';
import { isInHand } from '../../viewport/tools/tool-store.ts';
import { LAYERS_TAB } from '../layers/layers-store.ts';
import { firstModels } from './brush-store.ts';
import { SCATTER_TOOL, selectedScatter } from './scatter-tool.ts';

/** A new scatter has no more than this, so that it is quick to make and to change on any world. */
const FIRST_PLACES = 50_000;

function firstScatter(world: World): ScatterOperation {
  const usual = PLACING_OPTIONS.spacing.default;
  const models = firstModels();
  const excess = placesOver(world.terrain, { models, options: {} }) / FIRST_PLACES;
  const wider = Math.min(roundNumberAbove(usual * Math.sqrt(excess)), PLACING_OPTIONS.spacing.max);
  const spacing = excess > 1 && !world.selection ? wider : usual;
  const options = { spacing, seed: freeSeed(world), maxSlope: 30, slopeFade: 8 };
  return { kind: 'scatter', models, options };
}

function addScatter(): Promise<void> {
  return performInTurn((world) => {
    checkHasGround(world);
    const operation = asLiveLayer(firstScatter(world));
    function after(): void {
      selectLayerAddedBy(operation);
      showTab(LAYERS_TAB);
    }
    return { label: 'Add Scatter', operation, after };
  });
}

export const SCATTER_COMMANDS: CommandGroup = {
  label: 'Layer',
  place: 1,
  entries: [
    'separator',
    {
      id: 'scatter-add',
      label: 'Add Scatter',
      help: 'A live layer that strews trees, rocks or any models by height, slope, material and water',
      failure: 'The scatter was not added',
      edits: true,
      run: addScatter,
    },
    {
      id: 'scatter-remove',
      label: 'Remove Flattened Scatters',
      help: 'Removes the trees and rocks that belong to no layer',
      edits: true,
      enabled: () => committedWorld().scatters.some(({ layer }) => layer === undefined),
      run: () => perform('Remove Flattened Scatters', { kind: 'remove-scatter' }),
    },
  ],
};

export const SCATTER_BRUSH_COMMANDS: CommandGroup = {
  label: 'Scatter',
  entries: [
    {
      id: 'scatter-other',
      label: 'Paint Something Else',
      help: 'Let go of the selected scatter, and go back to the brush’s own models',
      enabled: () => isInHand(SCATTER_TOOL) && selectedScatter() !== undefined,
      run: () => selectLayer(null),
    },
  ],
};
