import { InputError, quote } from '../base/errors.ts';
import { partOf, type Progress } from '../base/progress.ts';
import { checkCornerCount } from '../base/space/limits.ts';
import {
  areaOf,
  cellsWithin,
  grow,
  intersect,
  isEmpty,
  lengthOf,
  widthOf,
  type Rect,
} from '../base/space/rect.ts';
import { formatMetres } from '../base/space/units.ts';
import { readBlock } from '../terrain/block.ts';
import { describeCell, settableCorners, type Grid } from '../terrain/grid.ts';
import { remapMix } from '../terrain/material-mix.ts';
import type { Blend } from '../terrain/resample/place-options.ts';
import type { PlacedTerrain } from '../terrain/resample/placed-terrain.ts';
import { hasCellWords, pointByPoint } from '../terrain/resample/sampler.ts';
import { byPages, writeEach } from '../terrain/resample/write-each.ts';
import { hasChannel, hasColours } from '../terrain/summary.ts';
import type { TerrainEdit } from '../terrain/terrain-edit.ts';
import { materialsOn, slotsByName, withMaterialsOnGround } from '../world/adopt-materials.ts';
import { layMixes } from '../world/lay-material.ts';
import { IMAGE_ROLES, materialNamed, type Material, type Materials } from '../world/material.ts';
import { activeOffset, type World } from '../world/world.ts';
import { notesOnFurniture } from './carry/furniture.ts';
import { mergeWater } from './merge-water.ts';
import { featherAt, shareAt } from './merge-weights.ts';

const MODES: Record<Blend['merge'], (present: number, incoming: number) => number> = {
  replace: (_present, incoming) => incoming,
  add: (present, incoming) => present + incoming,
  higher: Math.max,
  lower: Math.min,
};

/** The source's gaps leave the ground alone. The ground's own gaps are filled, unless adding. */
export function mergedHeight(placed: PlacedTerrain, { merge, feather }: Blend) {
  const combine = MODES[merge];

  return (x: number, z: number, present: number): number => {
    const incoming = placed.heightAt(x, z);
    if (Number.isNaN(incoming)) return present;
    if (Number.isNaN(present)) return merge === 'add' ? present : incoming;

    const weight = featherAt(placed, feather, x, z);
    return present * (1 - weight) + combine(present, incoming) * weight;
  };
}

/** The corners that a merge may change. Refuses one that would miss the terrain, or be too large. */
function mergedCorners(placed: PlacedTerrain, grid: Grid): Rect {
  const corners = intersect(placed.cornersOn(grid), settableCorners(grid));
  if (isEmpty(placed.extent)) throw new InputError('it is flat at 0, so there is nothing to merge');
  if (isEmpty(corners)) throw new InputError('it covers no corner of the world: move or scale it');

  checkCornerCount(widthOf(corners), lengthOf(corners));
  return corners;
}

/** A merge may read and write this far round the source, to give its water a shore. */
export const reachOf = ({ source }: PlacedTerrain) => (hasChannel(source, 'water') ? 2 : 0);

/** The materials that the source's slots stand for, and the world's, which has them all by name. */
interface Listed {
  readonly incoming: Materials;
  readonly own: Materials;
}

function mergeMaterials(edit: TerrainEdit, placed: PlacedTerrain, blend: Blend, listed: Listed) {
  const { cellWidth, cellLength } = edit.grid;
  const slots = slotsByName(listed.incoming, listed.own);
  const mixesOf = pointByPoint(
    'materials',
    (cx) => cx * cellWidth,
    (cz) => cz * cellLength,
    (x, z) => remapMix(placed.surfaceAt('materials', x, z), slots),
  );

  function sharesOf(corners: Rect): Float32Array {
    const width = widthOf(corners);
    return readBlock(edit.base, 'heights', corners).values.map((present, at) => {
      const [cx, cz] = [corners.x0 + (at % width), corners.z0 + Math.floor(at / width)];
      return shareAt(placed, blend, cx * cellWidth, cz * cellLength, present);
    });
  }
  return (part: Rect) =>
    layMixes(edit, listed.own, (corners) => mixesOf(corners).values, part, sharesOf);
}

/**
 * Materials and water come with the ground that they lie on. Replacing also brings the source's
 * textures, holes, colours and erosion's maps, if it has any.
 */
export function mergeInto(
  edit: TerrainEdit,
  placed: PlacedTerrain,
  blend: Blend,
  listed: Listed,
  progress: Progress,
) {
  const { source } = placed;
  const height = mergedHeight(placed, blend);
  const bringsWords = blend.merge === 'replace' && hasCellWords(source);
  const bringsColours = blend.merge === 'replace' && hasColours(source);
  const bringsWash = blend.merge === 'replace' && hasChannel(source, 'wash');
  const layMaterials = listed.incoming.length > 0 && mergeMaterials(edit, placed, blend, listed);

  const mostly =
    (valueAt: (x: number, z: number) => number | undefined) =>
    (x: number, z: number, present: number) => {
      const prevails = featherAt(placed, blend.feather, x, z) >= 0.5;
      return prevails && !Number.isNaN(placed.heightAt(x, z))
        ? (valueAt(x, z) ?? present)
        : present;
    };
  // On an open terrain, a bounded source's cells with no texture keep their materials'.
  const keepsLaid = layMaterials && !edit.grid.bounds && source.grid.bounds !== null;
  const word = mostly((x, z) =>
    keepsLaid ? placed.wordAt(x, z) || undefined : placed.wordAt(x, z),
  );
  const colour = mostly((x, z) => placed.colourAt(x, z));
  const wash = mostly((x, z) => placed.surfaceAt('wash', x, z));
  const room = settableCorners(edit.grid);
  const corners = mergedCorners(placed, edit.grid);
  const shores = hasChannel(source, 'water') ? [intersect(grow(corners, 1), room)] : [];
  const split = shores.length > 0 ? 0.6 : 1;

  byPages(
    [corners],
    (part) => {
      writeEach(edit, 'heights', part, height);
      if (layMaterials) layMaterials(part);
      if (bringsWords) writeEach(edit, 'cells', intersect(part, cellsWithin(room)), word);
      if (bringsColours) writeEach(edit, 'colours', part, colour);
      if (bringsWash) writeEach(edit, 'wash', part, wash);
    },
    partOf(progress, 0, split),
  );
  byPages(shores, (part) => mergeWater(edit, placed, blend, part), partOf(progress, split, 1));
}

const looksAlike = (a: Material, b: Material) =>
  (['colour', 'size', 'texture', 'pattern'] as const).every((key) => a[key] === b[key]) &&
  IMAGE_ROLES.every((role) => a.images[role]?.length === b.images[role]?.length);

/** Refuses more materials than the world has room for. */
function notesOnMaterials(incoming: Materials, own: Materials): string[] {
  const merged = withMaterialsOnGround(own, incoming);
  const unlike = incoming
    .filter((material) => !looksAlike(material, materialNamed(merged, material.name)))
    .map(({ name }) => `Its material ${quote(name)} takes the look that the world gives it.`);
  const isFirst = own.length === 0 && incoming.length > 0;
  return isFirst ? ['The world had no materials, so grass becomes its first.'] : unlike;
}

export function notesOnMerging(placed: PlacedTerrain, source: World, target: World): string[] {
  const { grid } = target.terrain;
  const notes: string[] = [];

  if (areaOf(mergedCorners(placed, grid)) < areaOf(placed.cornersOn(grid))) {
    notes.push("What lies beyond the world's edge is left out.");
  }
  if (!placed.fits(grid))
    notes.push(`It is resampled onto the world's cells of ${describeCell(grid)}.`);
  if (activeOffset(source) !== 0) {
    const offset = formatMetres(activeOffset(source));
    notes.push(`Its elevation offset of ${offset} m is left out: stored heights are merged.`);
  }
  notes.push(...notesOnMaterials(materialsOn(placed.source, source.materials), target.materials));
  if (source.settings.waterEnabled && !target.settings.waterEnabled)
    notes.push('Its sea is left out: that is a setting of the whole world.');
  notes.push(...notesOnFurniture(source));
  if (target.selection) notes.push('Only the selection is changed.');
  return notes;
}
