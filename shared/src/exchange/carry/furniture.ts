/** What one world brings into another, or into a mosaic, besides its ground. */
import { uniqueNames } from '../../base/unique-names.ts';
import { checkTriangleCount } from '../../geometry/mesh.ts';
import { drawnTriangleCount } from '../../geometry/model.ts';
import { freeFloors, type FloorLayer } from '../../world/floor-layer.ts';
import { instanceGroups } from '../../world/instance-groups.ts';
import { checkInstanceCount } from '../../world/instance-limits.ts';
import { instanceCount, instancesIn, tableOf, type InstanceTable } from '../../world/instances.ts';
import type { MapInstances } from '../../world/map-instances.ts';
import type { Materials } from '../../world/material.ts';
import { nextId, type Structure } from '../../world/structure.ts';
import { activeOffset, type World } from '../../world/world.ts';

export interface Furniture {
  /** What the slots of its ground's mixes stand for. */
  readonly materials: Materials;
  readonly structures: readonly Structure[];
  readonly mapInstances: readonly MapInstances[];
  readonly floorLayers: readonly FloorLayer[];
  /** The elevation offset that their heights include. */
  readonly offset: number;
}

type Standing = Omit<Furniture, 'materials' | 'offset'>;

/**
 * A world has one propdump, and scatters by its own rules. So another's come as structures, which
 * can be edited one by one, or in greater numbers as fixed instances.
 */
const MOST_AS_STRUCTURES = 5000;

const othersIn = (world: World) => instanceGroups(world).filter(({ kind }) => kind !== 'structure');
const countOf = (groups: readonly { table: InstanceTable }[]) =>
  groups.reduce((sum, { table }) => sum + instanceCount(table), 0);

function inBulk(world: World): MapInstances[] {
  return (['object', 'scatter'] as const).flatMap((kind) => {
    const groups = othersIn(world).filter((group) => group.kind === kind);
    function* all() {
      for (const { table } of groups) yield* instancesIn(table);
    }
    return groups.length > 0 ? { kind, table: tableOf(all(), countOf(groups)) } : [];
  });
}

export function furnitureOf(world: World): Furniture {
  const isMany = countOf(othersIn(world)) > MOST_AS_STRUCTURES;
  const made = (isMany ? [] : othersIn(world)).flatMap((group) =>
    Array.from(instancesIn(group.table), (instance, row) => {
      return { ...instance, name: group.nameOf(row), shape: null, hidden: false };
    }),
  );
  return {
    materials: world.materials,
    structures: [...world.structures, ...made],
    mapInstances: isMany ? inBulk(world) : [],
    floorLayers: world.floorLayers.map(freeFloors),
    offset: activeOffset(world),
  };
}

export function notesOnFurniture(world: World): string[] {
  const count = countOf(othersIn(world));
  const how = count > MOST_AS_STRUCTURES ? 'fixed instances' : 'structures';
  return [
    ...(count > 0 ? [`Its objects and scattered things come as ${how}.`] : []),
    ...(world.objects ? ['Its propdump is left out.'] : []),
  ];
}

/** With ids and names that the world's own do not have. */
function joined<T extends { id: number; name: string }>(
  own: readonly T[],
  added: readonly T[],
): readonly T[] {
  const [first, unique] = [nextId(own), uniqueNames(' ')];
  for (const { name } of own) unique(name);
  return added.length === 0
    ? own
    : [...own, ...added.map((item, at) => ({ ...item, id: first + at, name: unique(item.name) }))];
}

/** Refuses more instances or triangles than a saved world could hold. */
export function checkStructures({ structures, mapInstances }: World): void {
  checkInstanceCount(structures.length + countOf(mapInstances));
  const inTables = mapInstances.flatMap(({ table }) => table.models);
  const models = [...new Set([...structures.map(({ model }) => model), ...inTables])];
  checkTriangleCount(models.reduce((sum, model) => sum + drawnTriangleCount(model), 0));
}

export const isBare = ({ structures, mapInstances, floorLayers }: Standing) =>
  structures.length + mapInstances.length + floorLayers.length === 0;

export function withFurniture(world: World, added: Standing): World {
  if (isBare(added)) return world;

  const furnished = {
    ...world,
    structures: joined(world.structures, added.structures),
    ...(added.mapInstances.length > 0 && {
      mapInstances: [...world.mapInstances, ...added.mapInstances],
    }),
    floorLayers: joined(world.floorLayers, added.floorLayers),
  };
  checkStructures(furnished);
  return furnished;
}
