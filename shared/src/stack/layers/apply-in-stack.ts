import { InputError } from '../../base/errors.ts';
import type { Progress } from '../../base/progress.ts';
import { isSameGrid } from '../../terrain/grid.ts';
import { eachChannel, valueAt } from '../../terrain/page.ts';
import { channelsOf, withPages, type Terrain } from '../../terrain/terrain.ts';
import { materialsBroughtBy } from '../../world/adopt-materials.ts';
import { topOf, type AnyOperation } from '../../world/stack.ts';
import { isMadeByLayers } from '../../world/stack-checks.ts';
import type { World } from '../../world/world.ts';
import type { Catalog } from '../steps.ts';
import { followChanges } from './change-materials.ts';
import { compositeOf } from './composite.ts';
import { checkExact } from './exact.ts';
import { LayerEdit, type EditTarget } from './layer-edit.ts';
import { freeName, liveIn, newLayer, withInserted } from './layer-list.ts';
import { footprintOf, liveBehaviourOf } from './live.ts';
import { pageWith, rewritten } from './page-values.ts';
import { checkNotHeld } from './protect.ts';
import { stackOf } from './restack.ts';

export const reshapes = (catalog: Catalog, { terrain }: World, operation: AnyOperation) =>
  catalog[operation.kind].live !== undefined &&
  footprintOf(catalog, operation, terrain).kind === 'grid';

/** Applies an operation to the composite, and keeps the layers: what it changed goes into `target`. */
export function applyInStack(
  catalog: Catalog,
  world: World,
  operation: AnyOperation,
  target: EditTarget,
  progress: Progress,
): World {
  const kind = catalog[operation.kind];
  if (world.stack && reshapes(catalog, world, operation)) {
    const { label } = liveBehaviourOf(catalog, operation).describe(operation);
    return addReshaping(catalog, world, freeName(world.stack, label), operation, progress);
  }

  const edited = kind.apply(world, operation, progress);
  const isIntoLayer = world.stack !== null || typeof target === 'string';
  if (edited === world) return world;
  if (edited.terrain === world.terrain) return followChanges(world, edited, { catalog, progress });
  if (!isIntoLayer) return edited;

  if (!isSameGrid(edited.terrain.grid, world.terrain.grid)) {
    return absorbOnOtherCells(catalog, world, edited, progress);
  }

  if (kind.isExact) checkNotHeld(world, edited.terrain);
  const edit = new LayerEdit(catalog, world, target);
  const after = edit.absorb(edited);
  if (kind.isExact) checkExact(world, edited.terrain, after, edit.place);
  const hasSunk = target === undefined && edit.place < stackOf(after).layers.length - 1;
  const isAllPaint = materialsBroughtBy(operation).length > 0;
  const shown = hasSunk
    ? withPaintOnTop(catalog, world.terrain, edited.terrain, after, isAllPaint)
    : after;
  return followChanges(world, shown, { catalog, progress: () => undefined });
}

/**
 * What an edit of the land painted too, such as a road's bed, must show above the rules. If it
 * `isAllPaint`, as another world's ground is, that goes for every corner that it moved.
 */
function withPaintOnTop(
  catalog: Catalog,
  before: Terrain,
  edited: Terrain,
  world: World,
  isAllPaint: boolean,
): World {
  const { grid } = edited;
  const pages = edited.pages.changesFrom(before.pages).map((change) => {
    const { px, pz } = change;
    const page = world.terrain.pages.get(px, pz);
    const [was, now, shown] = [change.before, change.after, page].map((one) =>
      channelsOf(grid, one),
    );
    const channels = eachChannel((key) => {
      if (key !== 'materials' && key !== 'cells') return shown[key];

      const laid = (index: number) => valueAt(now[key], index);
      const painted = rewritten(key, shown[key], [was[key], now[key]], laid);
      return isAllPaint ? rewritten(key, painted, [was.heights, now.heights], laid) : painted;
    });
    return { px, pz, page: pageWith(grid, channels, page) };
  });

  const terrain = withPages(world.terrain, pages);
  if (terrain === world.terrain) return world;
  return new LayerEdit(catalog, world, undefined).absorb({ ...world, terrain });
}

/** For an operation that resamples the terrain as part of other work, as baking floors may. */
function absorbOnOtherCells(catalog: Catalog, world: World, edited: World, progress: Progress) {
  const { grid } = edited.terrain;
  const options = { cell: [grid.cellWidth, grid.cellLength], method: 'exact' };
  const resampling = { kind: 'filter', name: 'resample', options };
  const resampled = applyInStack(catalog, world, resampling, undefined, progress);
  if (!isSameGrid(resampled.terrain.grid, grid)) {
    throw new InputError('the layers cannot follow the terrain onto that grid: flatten them first');
  }

  const kept = { ...edited, stack: resampled.stack };
  return isMadeByLayers(kept) ? kept : new LayerEdit(catalog, resampled, undefined).absorb(edited);
}

/** Another grid cannot be held as a difference, so it is a layer. Floor layers and the place follow. */
export function addReshaping(
  catalog: Catalog,
  world: World,
  name: string,
  operation: AnyOperation,
  progress: Progress,
): World {
  const stack = stackOf(world);
  const top = topOf(stack);
  const blank = newLayer(stack, name, liveIn(world, operation), top);

  const unrounded: World = { ...world, terrain: { ...top, unrounded: true } };
  const reshaped = catalog[operation.kind].apply(unrounded, operation, progress);
  if (reshaped === unrounded) return world;

  const output = { grid: reshaped.terrain.grid, pages: reshaped.terrain.pages };
  const next = withInserted(stack, stack.layers.length, { ...blank, output, stale: false });
  return { ...reshaped, terrain: compositeOf(next, top, world.terrain), stack: next };
}
