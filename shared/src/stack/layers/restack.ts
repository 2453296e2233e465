/** Brings a changed stack up to date, from the bottom, doing again only what the change reaches. */
import { InputError } from '../../base/errors.ts';
import { partOf, rising, type Progress } from '../../base/progress.ts';
import type { Rect } from '../../base/space/rect.ts';
import { areSame } from '../../base/same-items.ts';
import { haveSameCells, type Grid } from '../../terrain/grid.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import {
  groundBeneath,
  isStale,
  isWaiting,
  topOf,
  type Layer,
  type Stack,
} from '../../world/stack.ts';
import type { World } from '../../world/world.ts';
import type { Catalog } from '../steps.ts';
import { compositeOf } from './composite.ts';
import { withStructuresBuilt, type Built } from './layer-structures.ts';
import { changesGrid, footprintOf, heededIn } from './live.ts';
import { outputOf } from './output.ts';
import { groundHeld, padsBeneathIn } from './protect.ts';
import { problemWithCells, updateLive, updateSculpted } from './update-layer.ts';

export interface Restacking {
  readonly catalog: Catalog;
  readonly progress: Progress;
  /** Applies global operations again too, where otherwise they would go stale. */
  readonly refreshes?: boolean;
  /** The id of a new layer, whose failure is an error rather than its problem. */
  readonly adding?: number;
}

/** A world with no layers is a stack of its terrain alone. */
export const stackOf = ({ stack, terrain }: World): Stack => stack ?? { base: terrain, layers: [] };

/** `plan` is the world's stack with the change made, and with caches that may no longer be true. */
export function restack(world: World, plan: Stack, work: Restacking): World {
  const { catalog, refreshes = false } = work;
  const before = stackOf(world);
  const places = new Map(before.layers.map(({ id }, place) => [id, place]));
  const isSameWork = haveSameOperations(plan, before);
  const disturbances = plan.layers.map(({ id }, place) =>
    isSameWork ? [] : disturbanceOf(catalog, plan, place, before, places.get(id)),
  );
  const planned = plan.layers.map((layer, place) =>
    disturbances[place] === 'all' ? { ...layer, stale: true } : layer,
  );
  const shares = sharesOf(planned, work.progress);
  const [padsBeneath, oldPadsBeneath] = [planned, before.layers].map(padsBeneathIn);
  const built = new Map<number, Built>();

  function updated(layer: Layer, place: number, input: Terrain): Layer {
    const at = places.get(layer.id);
    const next = worked(layer, place, input);
    const [pads, oldPads] = [padsBeneath(place), oldPadsBeneath(at ?? 0)];
    const isGuardedAlike = areSame(pads, oldPads);
    if (isGuardedAlike && (pads.length === 0 || next === before.layers[at ?? -1])) return next;
    if (next.output === input && isGuardedAlike) return next;
    if (next.hidden || changesGrid(catalog, next.live, input) || problemWithCells(next, input))
      return next;

    // Its earlier output was held by other pads, so it cannot be mended.
    if (!isGuardedAlike) return { ...next, output: groundHeld(pads, input, outputOf(next, input)) };
    const sound = at === undefined ? input : before.layers[at].output;
    return { ...next, output: groundHeld(pads, input, next.output, sound) };
  }

  function worked(layer: Layer, place: number, input: Terrain): Layer {
    const at = places.get(layer.id);
    const earlier =
      at === undefined ? undefined : { layer: before.layers[at], input: groundBeneath(before, at) };
    const disturbed = disturbances[place] === 'all' ? [] : disturbances[place];
    const isUntouched = layer === earlier?.layer && input === earlier.input && !disturbed.length;
    if (isUntouched && !(refreshes && isWaiting(layer))) return layer;

    const { live, id } = layer;
    if (!live) return updateSculpted(catalog, layer, input, earlier);

    const run = {
      catalog,
      live,
      input,
      materials: world.materials,
      beneath: () => heededIn(catalog, live, planned.slice(0, place)),
      disturbed,
      progress: shares(place),
      isNew: id === work.adding,
      didBuild: (made: Built) => built.set(id, made),
    };
    return updateLive(layer, run, refreshes, earlier);
  }

  const layers: Layer[] = [];
  for (const [place, layer] of planned.entries()) {
    layers.push(updated(layer, place, layers.at(-1)?.output ?? plan.base));
  }

  const stack = { base: plan.base, layers };
  const terrain = compositeOf(stack, topOf(before), world.terrain);
  checkCellsStay(world, terrain.grid);

  const selection = haveSameCells(terrain.grid, world.terrain.grid) ? world.selection : null;
  const next = { ...world, terrain, selection, stack: layers.length > 0 ? stack : null };
  return withStructuresBuilt(next, before.layers, built);
}

/** True at every dab of a stroke, which spares it asking what each layer heeds. */
const haveSameOperations = ({ layers }: Stack, { layers: others }: Stack) =>
  layers.length === others.length &&
  layers.every(({ id, live, hidden }, place) => {
    const other = others[place];
    return id === other.id && live === other.live && hidden === other.hidden;
  });

/** Where a live layer's operation, or those that it heeds, differ from what they were at `oldPlace`. */
function disturbanceOf(
  catalog: Catalog,
  plan: Stack,
  place: number,
  before: Stack,
  oldPlace?: number,
): readonly Rect[] | 'all' {
  const { live, output } = plan.layers[place];
  if (!live) return [];
  if (oldPlace === undefined || live !== before.layers[oldPlace].live) return 'all';

  const now = heededIn(catalog, live, plan.layers.slice(0, place));
  const old = heededIn(catalog, live, before.layers.slice(0, oldPlace));
  if (areSame(now, old)) return [];
  if (footprintOf(catalog, live.operation, output).kind !== 'local') return 'all';

  const footprints = [...now, ...old]
    .filter((operation) => now.includes(operation) !== old.includes(operation))
    .map((operation) => footprintOf(catalog, operation, output));
  return footprints.every((footprint) => footprint.kind === 'bounded')
    ? footprints.flatMap(({ rects }) => rects)
    : 'all';
}

/** How much longer a layer that must be applied afresh takes than one that may only follow. */
const WAITING_WEIGHT = 50;

/** Each layer's part of the progress. An operation that is tried twice does not take it back. */
function sharesOf(layers: readonly Layer[], progress: Progress): (place: number) => Progress {
  let total = 0;
  const ends = layers.map((layer) => (total += isWaiting(layer) ? WAITING_WEIGHT : 1));
  const steady = rising(progress);
  return (place) => partOf(steady, (ends[place - 1] ?? 0) / total, ends[place] / total);
}

/** The world with nothing stale in it, which is `world` itself if it had nothing. */
export function refresh(catalog: Catalog, world: World, progress: Progress): World {
  return isStale(world.stack)
    ? restack(world, stackOf(world), { catalog, progress, refreshes: true })
    : world;
}

function checkCellsStay({ terrain, floorLayers, place }: World, grid: Grid): void {
  if (haveSameCells(terrain.grid, grid) || (floorLayers.length === 0 && !place)) return;

  const what = place ? 'its place on the globe is' : 'its floor layers are';
  throw new InputError(
    `that would change the world's cells, and ${what} tied to them: resample it on top instead`,
  );
}
