/** What the bar and the notice say of a path that has been laid. */
import { formatDistance, formatShownMetres } from '#core/base/space/units.ts';
import type { Operation } from '#core/catalog/operations.ts';
import { damsOf, describeDam } from '#core/features/paths/dams.ts';
import type { Path } from '#core/features/paths/path.ts';
import { heightUnder } from '#core/features/paths/profile.ts';
import { describeShortfall, shortfallOf } from '#core/features/paths/shortfall.ts';
import { groundBeneath, type Layer } from '#core/world/stack.ts';
import type { World } from '#core/world/world.ts';

export interface PathSummary {
  /** Its length, or a pad's level. */
  readonly size: string;
  readonly warnings: readonly string[];
  readonly isPartial: boolean;
}

function summaryOf(before: World, after: World, path: Path): PathSummary {
  if (path.form === 'pad') {
    const heights = path.points.map((point) => heightUnder(after.terrain, point));
    const level = Number(
      path.options.level ?? heights.find((height) => !Number.isNaN(height)) ?? 0,
    );
    return { size: `${formatShownMetres(level)} m`, warnings: [], isPartial: false };
  }

  const shortfall = shortfallOf(before, after, path);
  return {
    size: formatDistance(shortfall.length),
    warnings: [
      ...describeShortfall(shortfall),
      ...damsOf(before.terrain, after.terrain, path).map((dam) => `It ${describeDam(dam)}`),
    ],
    isPartial: shortfall.leftOut > 0,
  };
}

/** The world as the layer at `place` finds it. */
export const worldBeneath = (world: World, place: number): World =>
  world.stack ? { ...world, terrain: groundBeneath(world.stack, place), stack: null } : world;

/** For one of the world's layers that shows and has no problem. */
export function summaryOfLayer(world: World, layer: Layer, path: Path): PathSummary {
  const beneath = worldBeneath(world, world.stack?.layers.indexOf(layer) ?? 0);
  const selection = layer.live?.within ?? null;
  return summaryOf({ ...beneath, selection }, { ...beneath, terrain: layer.output }, path);
}

export function summaryOfStep(before: World, after: World, path: Path, step: Operation) {
  const added =
    step.kind === 'stack-add' && after.stack?.layers.find(({ name }) => name === step.name);
  return added ? summaryOfLayer(after, added, path) : summaryOf(before, after, path);
}
