/** An engine's own terms for a world, as its preset's export places it. */
import { InputError, unlessRefused } from '../../base/errors.ts';
import { advice, composed, optionName, type Note } from '../../base/notes.ts';
import { formatAwNotation } from '../../base/space/position.ts';
import { add, subtract, vector, type Point, type Vector } from '../../base/space/vector.ts';
import type { World } from '../../world/world.ts';
import type { PresetId } from './export-options.ts';
import { layOut } from './layout.ts';
import { PRESETS } from './preset-list.ts';

/** Lengths are centimetres on both sides. Each `own…` turns the engine's terms into ours. */
export interface Axes {
  /** Centimetres in the engine's unit. */
  readonly unit: 1 | 100;
  /** Then a place on the map is its X and Y, and otherwise its X and Z. */
  readonly isZUp: boolean;
  /** What was assumed of the origin. */
  readonly notes: readonly Note[];
  readonly direction: (own: Vector) => Vector;
  readonly ownDirection: (given: Vector) => Vector;
  readonly point: (own: Vector) => Vector;
  readonly ownPoint: (given: Vector) => Vector;
  /** A place on the map, from its two numbers in the engine's order. */
  readonly onMap: (first: number, second: number) => Vector;
}

const KEYS = ['x', 'y', 'z'] as const;

/** What does not depend on the world. */
export function termsOf(id: PresetId): Pick<Axes, 'unit' | 'isZUp'> {
  const { unit, world } = PRESETS[id].instances;
  return { unit, isZUp: world(vector(0, 1, 0)).z === 1 };
}

const GIVE_ORIGIN = advice(
  ': give ',
  optionName('axesOrigin'),
  ' the origin that your export listed',
);

/** That of an export of the whole terrain. Refuses if there can be none, as any would be a guess. */
function assumedOrigin(id: PresetId, { terrain }: World): Point {
  const preset = PRESETS[id];
  if (!preset.origin) return { x: 0, z: 0 };

  const layout = unlessRefused(() => {
    const whole = layOut(terrain, {}, preset);
    preset.checkSize?.(whole);
    return whole;
  });
  if (layout) return preset.origin(layout);

  const cause = `${preset.name} takes only a rectangle of this terrain, so its origin is not known`;
  throw new InputError(composed(cause, GIVE_ORIGIN, ', or 0,0 if it listed none'));
}

/** `given` is where the export put the engine's origin, in world space. */
export function axesIn(id: PresetId, world: World, given?: Point): Axes {
  const { unit, isZUp } = termsOf(id);
  const turned = PRESETS[id].instances.world;
  const { x, z } = given ?? assumedOrigin(id, world);
  const assumed = `Assumed that the whole terrain was exported, which puts the origin at our ${formatAwNotation({ x, z })}`;
  const notes = given || (x === 0 && z === 0) ? [] : [composed(assumed, GIVE_ORIGIN, '.')];
  const origin = vector(x, 0, z);

  // The map only swaps and negates, so this shows where each of our axes went, and with what sign.
  const numbered = turned(vector(1, 2, 3));
  const sources = [1, 2, 3].flatMap((axis) => KEYS.filter((to) => Math.abs(numbered[to]) === axis));

  function ownDirection(given: Vector): Vector {
    const [a, b, c] = sources.map((key) => given[key] * Math.sign(numbered[key]));
    return vector(a + 0, b + 0, c + 0);
  }
  // Adding 0 leaves no −0.
  const direction = (own: Vector) => add(turned(own), vector(0, 0, 0));

  return {
    unit,
    isZUp,
    notes,
    direction,
    ownDirection,
    point: (own) => direction(subtract(own, origin)),
    ownPoint: (given) => add(ownDirection(given), origin),
    onMap: (first, second) => (isZUp ? vector(first, second, 0) : vector(first, 0, second)),
  };
}
