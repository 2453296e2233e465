/** The automatic look of a world with no materials, as materials and live rules that can be changed. */
import { reliefOf, SNOWY_RELIEF } from '../features/light/ground-colours.ts';
import { labelOf } from '../features/materials/cover-ground.ts';
import { freeName } from '../stack/layers/layer-list.ts';
import {
  beneathPaint,
  isSurfaceOperation,
  materialLaidBy,
} from '../stack/layers/surface-layers.ts';
import { heightRange } from '../terrain/summary.ts';
import { materialsBroughtBy } from '../world/adopt-materials.ts';
import { findMaterial, PATTERNS } from '../world/material.ts';
import type { World } from '../world/world.ts';
import { PLAIN_OPERATIONS, type Operation } from './operations.ts';

/** To three figures, since people will read and change these. */
const tidy = (centimetres: number) => Math.round(Number(centimetres.toPrecision(3)));

type Rule = readonly [layer: string, material: string, options: Record<string, number>];

/** Lowest first. The beach follows the sea, so there is none until the world has one. */
function rulesFor(world: World): Rule[] {
  const { lowland, relief } = reliefOf(world);
  const above = (share: number, fade: number) => ({
    minHeight: Math.round(lowland) + tidy(share * relief),
    heightFade: tidy(fade * relief),
  });
  const shore = { maxAboveSea: tidy(0.005 * relief), aboveSeaFade: tidy(0.008 * relief) };
  const snow: Rule = ['Snow', 'snow', { ...above(0.84, 0.1), maxSlope: 38, slopeFade: 14 }];

  return [
    ['Upland', 'soil', { ...above(0.66, 0.3), strength: 0.55, roughness: 0.35 }],
    ['Beach', 'sand', shore],
    ['Scree', 'scree', { ...above(0.6, 0.25), minSlope: 30, slopeFade: 10 }],
    ['Cliffs', 'rock', { minSlope: 46, slopeFade: 11 }],
    ...(relief >= SNOWY_RELIEF ? [snow] : []),
  ];
}

/** `taken` is a name that no new layer may have. */
function startingSteps(world: World, taken = '') {
  const { materials, stack } = world;
  const below = stack?.layers.at(beneathPaint(stack.layers))?.name;
  const layers = [...(stack?.layers ?? []), { name: taken }];

  const listing = PATTERNS.filter((name) => !findMaterial(materials, name)).map(
    (name) => ({ kind: 'add-material', name }) as const,
  );
  const rules = rulesFor(world).map(([label, material, options], seed) => {
    const name = freeName({ layers }, label);
    const operation = {
      kind: 'material',
      material,
      options: { roughness: 0.5, seed, ...options },
    } as const;
    return { kind: 'stack-add', name, operation, below, within: 'none' } as const;
  });
  const steps = [...listing, ...rules].map((operation) => ({ label: 'Starting Rules', operation }));
  return { steps, lowest: rules[0].name, below };
}

/** One step, which adds what the world lacks of the standard materials too. */
export const startingRules = (world: World): Operation => ({
  kind: 'recipe',
  steps: startingSteps(world).steps,
});

/** A first material would turn all its other ground to grass. An endless terrain keeps its cells' textures. */
export const hasAutomaticLook = ({ materials, terrain }: World) =>
  materials.length === 0 && terrain.grid.bounds !== null;

/** If `operation` lays a world's first material, a step that makes rules of its look before that. */
export function keepingLook(world: World, operation: Operation): Operation | undefined {
  const laying = 'operation' in operation ? operation.operation : operation;
  const material = materialLaidBy(laying);
  const isImport = materialsBroughtBy(laying).length > 0;
  if (!laying || (material === undefined && !isImport) || !hasAutomaticLook(world))
    return undefined;

  // Level ground is all grass, and rules that were scaled to it would suit no land that came in.
  const { min, max } = heightRange(world.terrain);
  if (isImport && min === max) return undefined;

  const label = material === undefined ? 'Import' : labelOf(material);
  if (operation.kind !== 'stack-add') {
    return { kind: 'recipe', steps: [...startingSteps(world).steps, { label, operation }] };
  }

  // A new rule goes over the others, and a road under them.
  const { steps, lowest, below } = startingSteps(world, operation.name);
  const isRule = isSurfaceOperation(PLAIN_OPERATIONS, laying);
  const placed = { ...operation, below: isRule ? below : (operation.below ?? lowest) };
  return { kind: 'recipe', steps: [...steps, { label, operation: placed }] };
}
