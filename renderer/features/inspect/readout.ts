import { formatAwNotation, readAwNotation } from '#core/base/space/position.ts';
import { formatMetres, formatNumber } from '#core/base/space/units.ts';
import type { Point } from '#core/base/space/vector.ts';
import { positionIn, type Preset } from '#core/exchange/presets/preset.ts';
import { inspectWorld, type WorldInspection } from '#core/features/bots/inspect-world.ts';
import { HOLE, textureOf, turnsOf } from '#core/terrain/cell-word.ts';
import { groundAt, type World } from '#core/world/world.ts';

/** What the inspector prints. */
export interface Readout {
  readonly position: string;
  /** In our own metres, or in an engine's terms. */
  readonly metres: string;
  readonly height: string;
  readonly withOffset: string;
  readonly corners: Readonly<Record<keyof WorldInspection['corners'], string>>;
  readonly case: string;
  readonly diagonal: string;
  readonly cell: string;
  readonly slope: string;
  readonly texture: string;
  readonly water: string;
  readonly inspection?: WorldInspection;
  /** Centimetres. */
  readonly ground?: number;
}

export const BLANK = '–';

export const NO_READOUT: Readout = {
  position: 'Point at the ground',
  metres: BLANK,
  height: BLANK,
  withOffset: BLANK,
  corners: { nw: BLANK, ne: BLANK, sw: BLANK, se: BLANK },
  case: BLANK,
  diagonal: BLANK,
  cell: BLANK,
  slope: BLANK,
  texture: BLANK,
  water: BLANK,
};

/** To the millimetre. */
const metres = (length: number) =>
  Number.isNaN(length) ? 'none' : `${formatNumber(length / 100, 3)} m`;

/** Rounds as `metres` does, so an engine's position agrees with the height beneath it. */
const toMillimetre = (length: number) => 100 * Number((length / 100).toFixed(3));

function describeWater(surface: number | null, ground: number): string {
  if (surface === null) return 'dry';
  const depth = Number.isNaN(ground) ? '' : `${metres(surface - ground)} deep, `;
  return `${depth}surface ${metres(surface)}`;
}

function describeTexture(word: number): string {
  if (word === HOLE) return 'hole';
  return turnsOf(word) === 0 ? `${textureOf(word)}` : `${textureOf(word)}, ${90 * turnsOf(word)}°`;
}

/** Reads the position as it is printed, so `terrainy height` gives the same digits for it. */
export function readOut(world: World, point: Point, engine?: Preset, origin?: Point): Readout {
  const position = formatAwNotation({ x: point.x, z: point.z });
  const { x, z } = readAwNotation(position) ?? point;
  const inspection = inspectWorld(world, x, z);
  const { height, corners, cx, cz, slope, word, inverted } = inspection;
  const hasGround = !Number.isNaN(height);
  const ground = groundAt(world, x, z);

  return {
    position,
    metres: engine
      ? positionIn(engine, world, { x, y: toMillimetre(ground), z }, origin)
      : `x ${formatMetres(x)} m, z ${formatMetres(z)} m`,
    height: metres(height),
    withOffset: metres(ground),
    corners: {
      nw: metres(corners.nw),
      ne: metres(corners.ne),
      sw: metres(corners.sw),
      se: metres(corners.se),
    },
    case: hasGround ? inspection.case : 'no ground',
    diagonal: inverted ? 'inverted' : 'straight',
    cell: `${cx}, ${cz}`,
    slope: hasGround ? `${slope.toFixed(1)}°` : BLANK,
    texture: describeTexture(word),
    water: describeWater(inspection.water, ground),
    inspection,
    ground,
  };
}
