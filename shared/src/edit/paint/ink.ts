/** What painting does to a cell's word. */
import { InputError } from '../../errors.ts';
import { fromVersion1, type DumpVersion } from '../../formats/elevdump/versions.ts';
import { withDefaults, type Schema } from '../../options/schema.ts';
import { cellWord, HOLE, textureOf } from '../../terrain/cell-word.ts';
import { cellWordAt, type Terrain } from '../../terrain/terrain.ts';
import type { World } from '../../world/world.ts';
import type { Chosen } from '../brushes/brush.ts';
import { scatter } from '../brushes/scatter.ts';

export const TEXTURE_OPTION = { kind: 'number', unit: 'count', min: 0, max: 0x3fff } as const;

export const TEXTURE_OPTIONS = {
  texture: { ...TEXTURE_OPTION, label: 'Texture', help: 'The number to paint', default: 1 },
  turns: {
    kind: 'choice',
    label: 'Turns',
    help: 'Quarter turns, anticlockwise from above',
    choices: ['0', '1', '2', '3', 'random'],
    default: '0',
  },
  over: { ...TEXTURE_OPTION, label: 'Only over', help: 'Paint only cells that have this texture' },
} as const satisfies Schema;

/** A texture, which spares holes; a hole; or ground in the place of a hole. */
export const INKS = ['texture', 'hole', 'ground'] as const;
export type InkName = (typeof INKS)[number];

/** A cell's new word, from its present one. */
export type Ink = (word: number, cx: number, cz: number) => number;

/** Why a texture and turn cannot be used, if they cannot. */
function holeClash(texture: number, turns: number, version: DumpVersion) {
  if (cellWord(texture, turns) === HOLE) {
    return `texture ${texture} with no turn cannot be used: an elevdump stores that as ${HOLE}, which means a hole`;
  }
  if (version === 1 && texture < 64 && fromVersion1(texture | (turns << 6)) === HOLE) {
    return `texture ${texture} with ${turns} turns cannot be used: a version 1 elevdump stores that as ${HOLE}, which means a hole`;
  }
  return undefined;
}

function textureInk(options: Chosen, version: DumpVersion): Ink {
  const { texture, turns, over } = withDefaults(TEXTURE_OPTIONS, options);
  const asked = turns === 'random' ? [0, 1, 2, 3] : [Number(turns)];
  const usable = asked.filter((turn) => !holeClash(texture, turn, version));
  if (usable.length === 0) throw new InputError(holeClash(texture, asked[0], version));

  const paintsAll = !('over' in options);
  return (word, cx, cz) =>
    word !== HOLE && (paintsAll || textureOf(word) === over)
      ? cellWord(texture, usable[Math.floor(scatter(cx, cz, 1) * usable.length)])
      : word;
}

const FURTHEST_NEIGHBOUR = 1024;

/** A hole keeps no texture, so ground that fills one borrows from ground nearby. */
function wordNear(terrain: Terrain, cx: number, cz: number): number {
  for (let away = 1; away <= FURTHEST_NEIGHBOUR; away *= 2) {
    const word = [
      cellWordAt(terrain, cx - away, cz),
      cellWordAt(terrain, cx + away, cz),
      cellWordAt(terrain, cx, cz - away),
      cellWordAt(terrain, cx, cz + away),
    ].find((other) => other !== HOLE);
    if (word !== undefined) return word;
  }
  return 0;
}

export function inkOf(world: World, name: InkName, options: Chosen): Ink {
  if (name === 'texture') return textureInk(options, world.settings.dumpVersion);
  if (name === 'hole') return () => HOLE;
  return (word, cx, cz) => (word === HOLE ? wordNear(world.terrain, cx, cz) : word);
}
