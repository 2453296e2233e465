/** Applying a live layer's operation. */
import { InputError, messageOf, unlessRefused } from '../../base/errors.ts';
import type { Progress } from '../../base/progress.ts';
import type { Rect } from '../../base/space/rect.ts';
import { ALL_CORNERS, isSameGrid, type Grid } from '../../terrain/grid.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { LayerScope, ScopedWorld } from '../../world/layer-scope.ts';
import type { Materials } from '../../world/material.ts';
import type { AnyOperation, Footprint, LiveBehaviour } from '../../world/operation.ts';
import type { Layer, Live } from '../../world/stack.ts';
import { makeWorld } from '../../world/world.ts';
import type { Catalog } from '../steps.ts';

/** A live layer's operation, and what it is applied to. */
export interface Run {
  readonly catalog: Catalog;
  readonly live: Live;
  readonly input: Terrain;
  readonly materials: Materials;
  /** The operations beneath that it heeds. */
  readonly beneath: () => readonly AnyOperation[];
  /** For a local operation, where any of those has changed since its effect was made. */
  readonly disturbed: readonly Rect[];
  readonly progress: Progress;
  /** The layer is being added, so its failure is an error rather than its problem. */
  readonly isNew: boolean;
  /** Is told the structures that the operation made, each time that it is applied. */
  readonly didBuild: (built: Built) => void;
}
import { NOTHING_BUILT, type Built } from './layer-structures.ts';

export function liveBehaviourOf(
  catalog: Catalog,
  { kind }: AnyOperation,
): LiveBehaviour<AnyOperation> {
  const { live } = catalog[kind];
  if (!live) {
    throw new InputError(
      'only a generator, filter, stamp, path, import or rule can be a live layer',
    );
  }
  return live;
}

const footprints = new WeakMap<AnyOperation, { grid: Grid; footprint: Footprint }>();

/** Worked out once, since every dab beneath a layer asks for it. */
export function footprintOf(
  catalog: Catalog,
  operation: AnyOperation,
  { grid }: Terrain,
): Footprint {
  const known = footprints.get(operation);
  if (known && isSameGrid(known.grid, grid)) return known.footprint;

  const behaviour = liveBehaviourOf(catalog, operation);
  const footprint = unlessRefused(() => behaviour.footprint(grid, operation)) ?? UNKNOWN_FOOTPRINT;
  footprints.set(operation, { grid, footprint });
  return footprint;
}

/** An operation that cannot say where it works is tried at each change, and then says why it fails. */
const UNKNOWN_FOOTPRINT: Footprint = { kind: 'bounded', rects: [ALL_CORNERS] };

export const changesGrid = (catalog: Catalog, live: Live | null, input: Terrain) =>
  live !== null && footprintOf(catalog, live.operation, input).kind === 'grid';

/** Those of the layers' operations that this one heeds. */
export function heededIn(catalog: Catalog, { operation }: Live, layers: readonly Layer[]) {
  const behaviour = liveBehaviourOf(catalog, operation);
  if (!behaviour.heeds) return [];

  return layers.flatMap(({ live, hidden }) =>
    live && !hidden && behaviour.heeds?.(operation, live.operation) ? [live.operation] : [],
  );
}

type Asked = Pick<LayerScope, 'wanted' | 'didRead'>;

/** All that a live operation may read. */
export function worldFor(live: Live, ground: Terrain, asked?: Asked): ScopedWorld {
  return {
    ...makeWorld({ ...ground, unrounded: true }, live.settings),
    selection: live.within,
    scope: { ...asked, frame: live.frame, owner: live },
  };
}

function applyLive(run: Run, operation: AnyOperation, asked?: Asked): Terrain {
  const { catalog, live, input, materials, beneath, progress } = run;
  const world = { ...worldFor(live, input, asked), materials };
  run.didBuild(NOTHING_BUILT);
  const { terrain, structures, mapInstances, floorLayers } = catalog[operation.kind].apply(
    world,
    operation,
    progress,
    beneath(),
  );
  run.didBuild({ structures, mapInstances, floorLayers });

  const { grid, pages } = terrain;
  return grid === input.grid && pages === input.pages ? input : { grid, pages };
}

/** A refusal becomes the layer's problem, and it does what it still can. */
export function attemptLive(run: Run, asked?: Asked): { result: Terrain; problem: string | null } {
  const { operation } = run.live;
  try {
    return { result: applyLive(run, operation, asked), problem: null };
  } catch (error) {
    if (run.isNew || !(error instanceof InputError)) throw error;

    const lenient = liveBehaviourOf(run.catalog, operation).lenient?.(operation);
    const result = lenient && unlessRefused(() => applyLive(run, lenient));
    return { result: result ?? run.input, problem: messageOf(error) };
  }
}
