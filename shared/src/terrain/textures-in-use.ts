import { HOLE, textureOf } from './cell-word.ts';
import type { Page } from './page.ts';
import type { Terrain } from './terrain.ts';

const found = new WeakMap<Uint16Array, number[]>();

function wordsOf({ cells }: Page): number[] {
  if (typeof cells === 'number') return [cells];

  const words = found.get(cells) ?? [...new Set(cells)];
  found.set(cells, words);
  return words;
}

/** In rising order. Texture 0 is always among them, being that of any cell that was never painted. */
export function texturesInUse({ pages }: Terrain): number[] {
  const words = pages.list().flatMap(({ page }) => wordsOf(page));
  const textures = new Set([0, ...words.filter((word) => word !== HOLE).map(textureOf)]);
  return [...textures].sort((a, b) => a - b);
}
