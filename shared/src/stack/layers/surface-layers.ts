/** Layers that read the land and change no height, which edits of the land go beneath. */
import { sameChannel } from '../../terrain/page.ts';
import { channelsOf, type Terrain } from '../../terrain/terrain.ts';
import { materialsBroughtBy, withMaterialsOnGround } from '../../world/adopt-materials.ts';
import { listingMaterial } from '../../world/material.ts';
import type { AnyOperation, Layer } from '../../world/stack.ts';
import { withPart, type World } from '../../world/world.ts';
import type { Catalog } from '../steps.ts';

export const isSurfaceOperation = (catalog: Catalog, { kind }: AnyOperation) =>
  catalog[kind].live?.isSurface === true;

export function differInHeights(before: Terrain, after: Terrain): boolean {
  return after.pages.changesFrom(before.pages).some((change) => {
    const [old, now] = [change.before, change.after].map((page) => channelsOf(after.grid, page));
    return !sameChannel(old.heights, now.heights);
  });
}

/**
 * Where work on the land that was meant for `place` goes: beneath the rules and lakes that lie just
 * under that, and the paint among them.
 */
export function beneathSurface(catalog: Catalog, layers: readonly Layer[], place = layers.length) {
  const first = layers.findIndex(({ live }) => live && isSurfaceOperation(catalog, live.operation));
  let lowest = place;

  for (let at = place - 1; first >= 0 && at >= first; at--) {
    const { live, effect } = layers[at];
    if (live && isSurfaceOperation(catalog, live.operation)) lowest = at;
    else if (live || differInHeights(effect.over, effect.made)) break;
  }
  return lowest;
}

const isPaint = ({ live, effect }: Layer) => !live && !differInHeights(effect.over, effect.made);

/** The place under the hand paint at the top of the stack. */
export const beneathPaint = (layers: readonly Layer[]) =>
  layers.findLastIndex((layer) => !isPaint(layer)) + 1;

/** Where a rule or lake that was meant for `place` goes: above all the land, and under hand paint. */
export function placeForSurface(catalog: Catalog, layers: readonly Layer[], place: number): number {
  const isLand = (layer: Layer) =>
    layer.live ? !isSurfaceOperation(catalog, layer.live.operation) : !isPaint(layer);

  const underPaint = beneathPaint(layers);
  return place > layers.findLastIndex(isLand) ? Math.min(place, underPaint) : underPaint;
}

/** An operation that lays a material names it in its field `material`. */
export const materialLaidBy = (operation?: AnyOperation) =>
  operation && 'material' in operation && typeof operation.material === 'string'
    ? operation.material
    : undefined;

/** A live layer gives only a terrain, so the step that sets its operation lists its materials. */
export function withMaterialOf(world: World, operation?: AnyOperation): World {
  const name = materialLaidBy(operation);
  const own = name ? listingMaterial(world.materials, name) : world.materials;
  return withPart(world, 'materials', withMaterialsOnGround(own, materialsBroughtBy(operation)));
}
