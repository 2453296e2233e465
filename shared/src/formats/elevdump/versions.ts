import { cellWord, HOLE, textureOf, turnsOf } from '../../terrain/cell-word.ts';

export type DumpVersion = 1 | 2;

/** Centimetres, both ends included. */
export const VERSION_1_HEIGHTS = { min: -32767, max: 32766 };
export const VERSION_1_TEXTURES = 64;

export const LARGEST_WORD = { 1: 0xff, 2: 0xffff };

/** Version 1 has the texture number in bits 0–5 and the turns in bits 6–7. */
export function fromVersion1(word: number): number {
  return word === HOLE ? HOLE : cellWord(word & 63, word >> 6);
}

export function toVersion1(word: number): number {
  return word === HOLE ? HOLE : textureOf(word) | (turnsOf(word) << 6);
}

export function fitsVersion1(word: number): boolean {
  return word === HOLE || (textureOf(word) < VERSION_1_TEXTURES && toVersion1(word) !== HOLE);
}
