/** Water that was derived from a generator's land is derived again, or it would trench the new land. */
import { partOf } from '../../base/progress.ts';
import { lengthOf, widthOf } from '../../base/space/rect.ts';
import { mainValley, VALLEY_FORMS } from '../../features/landforms/main-valley.ts';
import { isPath, type Path } from '../../features/paths/path.ts';
import { findWater } from '../../features/water/find-water.ts';
import { isLake } from '../../features/water/lake.ts';
import {
  groundBeneath,
  isWhole,
  topOf,
  type AnyOperation,
  type Layer,
  type Stack,
} from '../../world/stack.ts';
import type { FloorLayer } from '../../world/floor-layer.ts';
import type { World } from '../../world/world.ts';
import { freeName, liveIn, newLayer } from './layer-list.ts';
import { floorsOn } from './layer-floors.ts';
import { withStructuresFrom, withStructuresKept } from './layer-structures.ts';
import { liveBehaviourOf } from './live.ts';
import { restack, stackOf, type Restacking } from './restack.ts';
import { beneathSurface } from './surface-layers.ts';

function landformIn(operation?: AnyOperation) {
  const { name, options } = { ...operation } as { name?: string; options?: Path['options'] };
  return name === 'generate-landform' && options
    ? { seed: Number(options.seed), hasValley: VALLEY_FORMS.includes(options.form) }
    : undefined;
}

/** A river along a landform's main valley moves with it, and is hidden while the form has none. */
function withValleyFollowed(plan: Stack, place: number, earlier?: AnyOperation): Stack {
  const [was, now] = [earlier, plan.layers[place].live?.operation].map(landformIn);
  const { bounds, cellWidth, cellLength } = groundBeneath(plan, place).grid;
  if (!was || !now || !bounds) return plan;

  const area = {
    corner: { x: bounds.x0 * cellWidth, z: bounds.z0 * cellLength },
    width: (widthOf(bounds) - 1) * cellWidth,
    length: (lengthOf(bounds) - 1) * cellLength,
  };
  const [old, points] = [was, now].map(({ seed }) => mainValley(seed, area));
  const isOnOldCourse = (path: Path) =>
    path.points.length === old.length &&
    path.points.every(({ x, z }, at) => x === old[at].x && z === old[at].z);

  const layers = plan.layers.map((layer, at) => {
    const { live, locked } = layer;
    if (at <= place || locked || !isPath(live?.operation) || !isOnOldCourse(live.operation))
      return layer;

    const operation = { ...live.operation, points };
    const hidden = was.hasValley === now.hasValley ? layer.hidden : !now.hasValley;
    return { ...layer, hidden, live: { ...live, operation } };
  });
  return { ...plan, layers };
}

/** It is as it was found. Any change to the layer makes it the user's own. */
const isAsFound = (layer: Layer) =>
  layer.live?.found?.name === layer.name && !layer.hidden && !layer.locked && isWhole(layer);

/** The world with the layers of `plan` beneath `place` worked out, and those above not yet. */
function withLandMade(world: World, plan: Stack, place: number, work: Restacking): World {
  const before = stackOf(world);
  const split = before.layers.findIndex(({ id }) => id === plan.layers[place].id);
  const lower = { ...before, layers: before.layers.slice(0, split) };
  const isLower = ({ layer }: { layer?: number }) => lower.layers.some(({ id }) => id === layer);
  const land = restack(
    { ...withStructuresKept(world, isLower), terrain: topOf(lower), stack: lower },
    { ...plan, layers: plan.layers.slice(0, place) },
    { ...work, refreshes: true },
  );

  const { base, layers } = stackOf(land);
  const onOwnCells = (floors: FloorLayer) =>
    world.floorLayers.some(({ pages }) => pages === floors.pages)
      ? floors
      : floorsOn(world.terrain.grid, land.terrain.grid, floors);
  const kept = withStructuresKept(world, (item) => !isLower(item));
  return {
    ...withStructuresFrom(world, {
      structures: [...kept.structures, ...land.structures],
      mapInstances: [...kept.mapInstances, ...land.mapInstances],
      floorLayers: [...kept.floorLayers, ...land.floorLayers.map(onOwnCells)],
    }),
    stack: { base, layers: [...layers, ...before.layers.slice(split)] },
  };
}

/** `restack`, for a plan in which the layer at `place` has a new operation. */
export function restackOnNewLand(world: World, given: Stack, place: number, work: Restacking) {
  const { catalog, progress } = work;
  const { id, live, hidden } = given.layers[place];
  const earlier = stackOf(world).layers.find((layer) => layer.id === id)?.live?.operation;
  const isNew = live && !hidden && live.operation !== earlier;
  if (!isNew || !liveBehaviourOf(catalog, live.operation).makesLand?.(live.operation)) {
    return restack(world, given, work);
  }

  const plan = withValleyFollowed(given, place, earlier);
  const outdated = plan.layers.slice(place).filter(isAsFound);
  const first = outdated.at(0)?.live;
  if (!first?.found) return restack(world, plan, work);

  const lowest = plan.layers.indexOf(outdated[0]);
  const landed = withLandMade(world, plan, lowest, { ...work, progress: partOf(progress, 0, 0.6) });
  const made = stackOf(landed);
  const terrain = groundBeneath(made, lowest);
  const { choices } = first.found;
  const water = findWater({ ...world, terrain }, choices, partOf(progress, 0.6, 0.8));

  const layers = [
    ...made.layers.slice(0, lowest),
    ...plan.layers.slice(lowest).filter((layer) => !outdated.includes(layer)),
  ];
  let nextId = Math.max(...plan.layers.map((layer) => layer.id));
  // The rivers come first, so each lake's place counts them.
  const lakePlace = Math.max(lowest, beneathSurface(catalog, layers));
  for (const [index, { label, operation }] of water.entries()) {
    const name = freeName({ layers }, label);
    const found = { ...liveIn(world, operation), within: first.within, found: { name, choices } };
    const layer = { ...newLayer({ ...plan, layers }, name, found, terrain), id: ++nextId };
    layers.splice((isLake(operation) ? lakePlace : lowest) + index, 0, layer);
  }
  return restack(landed, { ...made, layers }, { ...work, progress: partOf(progress, 0.8, 1) });
}
