import { cellsWithin, cornersOf, lengthOf, widthOf, type Rect } from '../base/space/rect.ts';
import { forEachPagePart, readBlock } from '../terrain/block.ts';
import { cellWord, HOLE, turnsOf } from '../terrain/cell-word.ts';
import { blendMix, MixSum, slotOfPart } from '../terrain/material-mix.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { TerrainEdit } from '../terrain/terrain-edit.ts';
import { listingMaterial, materialNamed, type Materials } from './material.ts';
import { groundBeneath, type Stack } from './stack.ts';
import { withPart, type World } from './world.ts';

/** The world with `name` among its materials, and that material's slot. */
export function withMaterial(world: World, name: string): { world: World; slot: number } {
  const materials = listingMaterial(world.materials, name);
  const { slot } = materialNamed(materials, name);
  return { world: withPart(world, 'materials', materials), slot };
}

/** The ground as the last live layer leaves it, before what was done by hand above that. */
export const unpaintedGround = (stack: Stack) =>
  groundBeneath(stack, stack.layers.findLastIndex(({ live }) => live) + 1);

/** How much is laid, from 0 to 1, on each of some corners. */
export type Shares = (corners: Rect) => Float32Array;

/** Some corners, and the cells before them, which touch them too. */
export const withCellsBefore = (rect: Rect): Rect => ({
  ...rect,
  x0: rect.x0 - 1,
  z0: rect.z0 - 1,
});

/**
 * Lays one mix, or those of a terrain or a reader, over the corners of `rect`. On an open terrain its cells get
 * their textures too, and `sharesOf` is asked about their far corners. Those may belong to a part that is
 * laid already, so it blends with `ground`, which is the edit's base unless coats are to build up.
 */
export function layMixes(
  edit: TerrainEdit,
  materials: Materials,
  source: number | Terrain | ((corners: Rect) => Uint32Array),
  rect: Rect,
  sharesOf: Shares,
  ground: Terrain | TerrainEdit = edit.base,
): void {
  const corners = edit.grid.bounds ? rect : cornersOf(rect);
  const shares = sharesOf(corners);
  if (!shares.some((share) => share > 0)) return;

  const laid =
    typeof source === 'number'
      ? source
      : typeof source === 'function'
        ? source(corners)
        : readBlock(source, 'materials', corners).values;
  const before = readBlock(ground, 'materials', corners).values;
  const after = new Uint32Array(before.length);
  for (let at = 0; at < after.length; at++) {
    after[at] = blendMix(before[at], typeof laid === 'number' ? laid : laid[at], shares[at]);
  }
  if (edit.grid.bounds) return edit.write('materials', { rect, values: after });

  const width = widthOf(rect);
  const values = new Uint32Array(width * lengthOf(rect));
  for (let row = 0; row < lengthOf(rect); row++) {
    values.set(after.subarray(row * (width + 1), row * (width + 1) + width), row * width);
  }
  edit.write('materials', { rect, values });

  const original =
    typeof source !== 'object' || typeof laid === 'number'
      ? undefined
      : { mixes: laid, words: readBlock(source, 'cells', rect).values };
  retexture(edit, materials, rect, { before, after, shares, original });
}

/** The mixes and shares are of every corner of some cells. */
interface MixChange {
  readonly before: Uint32Array;
  readonly after: Uint32Array;
  readonly shares: Float32Array;
  /** What is being brought back, whose cells may have textures that are no material's. */
  readonly original?: { readonly mixes: Uint32Array; readonly words: Uint16Array };
}

const sum = new MixSum();

/** The slot that weighs most over a cell, whose SE corner is at `se`. */
function heaviestInCell(mixes: Uint32Array, se: number, north: number): number {
  sum.add(mixes[se], 1).add(mixes[se + 1], 1);
  sum.add(mixes[se + north], 1).add(mixes[se + north + 1], 1);
  return slotOfPart(sum.take(), 0);
}

function texturesBySlot(materials: Materials): number[] {
  const textures: number[] = [];
  for (const { slot, texture } of materials) textures[slot] = texture;
  return textures;
}

/**
 * A cell takes its heaviest material's texture where that changed or the cell was mostly covered. So
 * the faint edge of a rule leaves a world's own textures alone.
 */
function retexture(edit: TerrainEdit, materials: Materials, rect: Rect, change: MixChange): void {
  const { before, after, shares, original } = change;
  const textures = texturesBySlot(materials);
  const cells = edit.read('cells', rect);
  const width = widthOf(rect);
  const north = width + 1;

  cells.values.forEach((word, index) => {
    const se = index + Math.floor(index / width);
    const cover = shares[se] + shares[se + 1] + shares[se + north] + shares[se + north + 1];
    if (word === HOLE || cover === 0) return;

    const slot = heaviestInCell(after, se, north);
    if (cover < 2 && slot === heaviestInCell(before, se, north)) return;

    const isBack = original && slot === heaviestInCell(original.mixes, se, north);
    const wanted = isBack ? original.words[index] : cellWord(textures[slot], turnsOf(word));
    cells.values[index] = wanted === HOLE ? textures[slot] : wanted;
  });
  edit.write('cells', cells);
}

/** For a bounded terrain on its way to Active Worlds: cells with no texture get their heaviest material's. */
export function withMaterialTextures({ terrain, materials }: World): Terrain {
  const { bounds } = terrain.grid;
  if (!bounds || materials.length === 0) return terrain;

  const textures = texturesBySlot(materials);
  const edit = new TerrainEdit(terrain);
  forEachPagePart(cellsWithin(bounds), (_px, _pz, rect) => {
    const mixes = readBlock(terrain, 'materials', cornersOf(rect)).values;
    const width = widthOf(rect);
    const values = edit
      .read('cells', rect)
      .values.map(
        (word, index) =>
          word || textures[heaviestInCell(mixes, index + Math.floor(index / width), width + 1)],
      );
    edit.write('cells', { rect, values });
  });
  return edit.commit();
}
