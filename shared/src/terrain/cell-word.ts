/**
 * A cell's texture, turns and hole flag are one 16-bit word, laid out as in elevdump version 2:
 * the texture number in bits 0–13 and anticlockwise quarter turns in bits 14–15.
 */
export const HOLE = 254;

export const textureOf = (word: number): number => word & 0x3fff;
export const turnsOf = (word: number): number => word >> 14;
export const cellWord = (texture: number, turns: number): number => texture | (turns << 14);
