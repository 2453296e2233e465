/** What live layers build, such as a road's bridges or an import's trees and floor layers. It comes and goes with its layer. */
import { add, vector } from '../../base/space/vector.ts';
import { areSame } from '../../base/same-items.ts';
import { POSE, POSE_LENGTH } from '../../world/instances.ts';
import type { MapInstances } from '../../world/map-instances.ts';
import type { Layer } from '../../world/stack.ts';
import { nextId, type HandChanges } from '../../world/structure.ts';
import { activeOffset, withSettings, type World } from '../../world/world.ts';
import { withHandChanges } from './hand-changes.ts';
import { floorsOn, withFloorsBuilt } from './layer-floors.ts';

export type Built = Pick<World, 'structures' | 'mapInstances' | 'floorLayers'>;

export const NOTHING_BUILT: Built = { structures: [], mapInstances: [], floorLayers: [] };

interface Item {
  readonly layer?: number;
  readonly hidden?: boolean;
  readonly byHand?: HandChanges;
}

const isBuilt = ({ layer }: Item) => layer !== undefined;

/** A list that is unchanged stays the very same. */
function withLists(world: World, { structures, mapInstances, floorLayers }: Built): World {
  const changed = {
    ...(!areSame(structures, world.structures) && { structures }),
    ...(!areSame(mapInstances, world.mapInstances) && { mapInstances }),
    ...(!areSame(floorLayers, world.floorLayers) && { floorLayers }),
  };
  return Object.keys(changed).length > 0 ? { ...world, ...changed } : world;
}

/** With one change made to every list. */
const withEach = (world: World, change: <T extends Item>(items: readonly T[]) => T[]) =>
  withLists(world, {
    structures: change(world.structures),
    mapInstances: change(world.mapInstances),
    floorLayers: change(world.floorLayers),
  });

export const withStructuresKept = (world: World, isKept: (item: Item) => boolean) =>
  withEach(world, (items) => items.filter(isKept));

const asFree = ({ layer: _layer, byHand: _byHand, ...free }: Item) => free;

/** Those of the layers that `isFreed` become ordinary ones. */
export const withStructuresFreed = (world: World, isFreed: (layer: number) => boolean) =>
  withEach(world, <T extends Item>(items: readonly T[]) =>
    items.map((item) =>
      item.layer !== undefined && isFreed(item.layer) ? (asFree(item) as T) : item,
    ),
  );

function lifted({ table, ...group }: MapInstances, lift: number): MapInstances {
  const raise = (value: number, at: number) => (at % POSE_LENGTH === POSE.y ? value + lift : value);
  return { ...group, table: lift === 0 ? table : { ...table, poses: table.poses.map(raise) } };
}

/** `world` had the layers `before`. `built` has what each layer that was applied again has made. */
export function withStructuresBuilt(
  world: World,
  before: readonly Layer[],
  built: ReadonlyMap<number, Built>,
): World {
  const layers = world.stack?.layers ?? [];
  const find = (list: readonly Layer[], id?: number) => list.find((layer) => layer.id === id);

  // A stack that was flattened or dropped left its structures behind.
  const freed = withStructuresFreed(world, (id) => !find(before, id));
  const kept = withEach(freed, (items) =>
    items.flatMap((item) => {
      if (!isBuilt(item)) return [item];

      const [was, now] = [before, layers].map((list) => find(list, item.layer));
      if (!now || built.has(now.id)) return [];
      const hidden = now.hidden || item.byHand?.hidden === true;
      return [now.hidden === was?.hidden ? item : { ...item, hidden }];
    }),
  );

  const [structures, mapInstances] = [[...kept.structures], [...kept.mapInstances]];
  let { floorLayers } = kept;
  let next = nextId(structures);
  for (const { id, name, live, output } of layers) {
    const made = built.get(id);
    if (!made) continue;

    const lift = activeOffset(world) - activeOffset(withSettings(world, { ...live?.settings }));
    const fresh = made.structures.map((structure) => ({
      ...structure,
      id: next++,
      name: `${name}: ${structure.name}`,
      position: add(structure.position, vector(0, lift, 0)),
      layer: id,
      ...(structure.byHand && { byHand: undefined }),
    }));
    const old = freed.structures.filter(({ layer }) => layer === id);
    for (const structure of withHandChanges(fresh, old)) structures.push(structure);
    for (const group of made.mapInstances) mapInstances.push({ ...lifted(group, lift), layer: id });

    floorLayers = withFloorsBuilt(
      floorLayers,
      id,
      made.floorLayers.map((floors) => floorsOn(world.terrain.grid, output.grid, floors, lift)),
      freed.floorLayers.filter(({ layer }) => layer === id),
    );
  }
  return withLists(world, { structures, mapInstances, floorLayers });
}

/** `world`, with what the layers of `source` built, whose stack it is about to take. */
export function withStructuresFrom(world: World, source: Built): World {
  function taken<T extends Item>(own: readonly T[], others: readonly T[], fit: Fitting<T>) {
    const [free, wanted] = [own.filter((item) => !isBuilt(item)), others.filter(isBuilt)];
    return areSame(own.filter(isBuilt), wanted) ? own : [...free, ...fit(wanted, free)];
  }
  return withLists(world, {
    structures: taken(world.structures, source.structures, numberedAfter),
    mapInstances: taken(world.mapInstances, source.mapInstances, (wanted) => wanted),
    floorLayers: taken(world.floorLayers, source.floorLayers, numberedAfter),
  });
}

function numberedAfter<T extends { id: number }>(wanted: T[], free: T[]): T[] {
  const first = nextId(free);
  return wanted.map((item, at) => ({ ...item, id: first + at }));
}

/** Makes the wanted ones fit to follow those that no layer built. */
type Fitting<T> = (wanted: T[], free: T[]) => T[];
