/** Keeps a world's list of scatters in step with its layers, which hold only the rules. */
import { areSame } from '../../base/same-items.ts';
import type { Model, ModelData } from '../../geometry/model.ts';
import { modelFrom } from '../../world/model-fields.ts';
import { NO_SCATTERS, type Scatter, type ScatterRule } from '../../world/scatter.ts';
import { NO_MASK, type AnyOperation, type Layer } from '../../world/stack.ts';
import { withPart, type World } from '../../world/world.ts';
import { isScatter, optionsOf } from './rule.ts';

export function withScatters(world: World, scatters: readonly Scatter[]): World {
  if (areSame(scatters, world.scatters)) return world;
  return withPart(world, 'scatters', scatters.length > 0 ? scatters : NO_SCATTERS);
}

export const modelsIn = ({ scatters, structures, objectPath }: World): Model[] => [
  ...new Set([
    ...scatters.flatMap(({ models }) => models),
    ...structures.map(({ model }) => model),
    ...(objectPath?.models ?? []),
  ]),
];

/** Checking an operation copies its records and shares its arrays, so the arrays tell. */
const isMadeFrom = ({ name, parts }: Model, data: ModelData) =>
  name === data.name &&
  parts?.length === data.parts.length &&
  parts.every(({ vertices, triangles }, at) => {
    const other = data.parts[at];
    return vertices === other.vertices && triangles === other.triangles;
  });

/** The world's own where it has them, so that each is stored and drawn once. */
function modelsFor(world: World, rule: ScatterRule, old: readonly Model[] = []): readonly Model[] {
  const known = modelsIn(world);
  const models = rule.models.map(
    ({ model }) => known.find((other) => isMadeFrom(other, model)) ?? modelFrom(model),
  );
  return areSame(models, old) ? old : models;
}

/** With nothing placed yet. */
export const newScatter = (world: World, name: string, rule: ScatterRule): Scatter => ({
  name,
  hidden: false,
  rule,
  models: modelsFor(world, rule),
  within: null,
  mask: NO_MASK,
  strength: 1,
  built: null,
  paths: [],
  ground: null,
  patches: [],
});

/** `scatter` itself, if it has all that its layer says. */
export function followingLayer(world: World, scatter: Scatter, layer: Layer): Scatter {
  const { id, name, mask, strength, live, problem } = layer;
  const rule = isScatter(live?.operation) ? live.operation : scatter.rule;
  const hidden = layer.hidden || problem !== null;
  const copied = { layer: id, name, hidden, rule, within: live?.within ?? null, mask, strength };

  const keys = Object.keys(copied) as (keyof typeof copied)[];
  if (keys.every((key) => copied[key] === scatter[key])) return scatter;
  return { ...scatter, ...copied, models: modelsFor(world, rule, scatter.models) };
}

/**
 * What each scatter is to be, beside what it was. One whose layer was flattened, merged or left unread
 * stays as it shows, with no layer. Removing a layer removes its scatter: see `withoutScatterOf`.
 */
export function plannedScatters(world: World): { before: Scatter; after: Scatter }[] {
  const unmatched = new Map<number, Layer>();
  for (const layer of world.stack?.layers ?? []) {
    if (isScatter(layer.live?.operation)) unmatched.set(layer.id, layer);
  }

  const plans = world.scatters.flatMap((before) => {
    const { layer: id, ...free } = before;
    if (id === undefined) return { before, after: before };

    const layer = unmatched.get(id);
    unmatched.delete(id);
    if (layer) return { before, after: followingLayer(world, before, layer) };
    if (before.hidden) return [];

    const dropped = world.stack ? [] : (before.ground?.paths ?? []);
    return { before, after: { ...free, paths: [...new Set([...free.paths, ...dropped])] } };
  });

  for (const layer of unmatched.values()) {
    if (!isScatter(layer.live?.operation)) continue;
    const before = newScatter(world, layer.name, layer.live.operation);
    plans.push({ before, after: followingLayer(world, before, layer) });
  }
  return plans;
}

export const withoutScatterOf = (world: World, { id }: Layer) =>
  withScatters(
    world,
    world.scatters.filter(({ layer }) => layer !== id),
  );

/** For paths that are not, or are no longer, layers: the scatters go on keeping clear of them. */
export function withPathsKept(world: World, paths: readonly AnyOperation[]): World {
  if (paths.length === 0) return world;
  return withScatters(
    world,
    world.scatters.map((scatter) => ({ ...scatter, paths: [...scatter.paths, ...paths] })),
  );
}

/** The least that no scatter has, since two with one seed and spacing would stand in the same places. */
export function freeSeed({ scatters }: World): number {
  const taken = new Set(scatters.map(({ rule }) => optionsOf(rule).seed));
  let seed = 0;
  while (taken.has(seed)) seed++;
  return seed;
}

/** The rule, with a material that it keeps to under its new name. */
export function withMaterialRenamed<Rule extends ScatterRule>(
  rule: Rule,
  from: string,
  to: string,
) {
  const keepsToIt = optionsOf(rule).material?.toLowerCase() === from.toLowerCase();
  return keepsToIt ? { ...rule, options: { ...rule.options, material: to } } : rule;
}
