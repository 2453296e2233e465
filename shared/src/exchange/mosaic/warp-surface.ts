/** Reprojects what lies on the ground: textures, holes, colours, materials, water and erosion's maps. */
import { cellsWithin, intersect, isEmpty, type Rect } from '../../base/space/rect.ts';
import { clamp } from '../../base/space/vector.ts';
import { forEachPagePart, readBlock } from '../../terrain/block.ts';
import { settableCorners } from '../../terrain/grid.ts';
import { layWater } from '../../terrain/lay-water.ts';
import { SURFACE_CHANNELS } from '../../terrain/page.ts';
import { heightOfCell } from '../../terrain/query/height.ts';
import { valueBetween } from '../../terrain/query/surface.ts';
import { hasCellWords } from '../../terrain/resample/sampler.ts';
import { surfaceColour, surfaceHeight } from '../../terrain/resample/surface.ts';
import { hasChannel, hasColours } from '../../terrain/summary.ts';
import { cellWordAt, type Terrain } from '../../terrain/terrain.ts';
import type { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { unpackWater } from '../../terrain/water-level.ts';
import type { CornerMap } from './lattice.ts';

/** Each cell that had a gap at a corner `before` takes the word under its middle. */
function warpWords(
  edit: TerrainEdit,
  before: Terrain,
  source: Terrain,
  toSource: CornerMap,
  rect: Rect,
) {
  const cells = intersect(rect, cellsWithin(settableCorners(edit.grid)));
  if (isEmpty(cells)) return;

  const block = edit.read('cells', cells);
  for (let cz = cells.z0, at = 0; cz < cells.z1; cz++) {
    for (let cx = cells.x0; cx < cells.x1; cx++, at++) {
      if (!Number.isNaN(heightOfCell(before, cx, cz, 0.5, 0.5))) continue;

      const [gx, gz] = toSource(cx + 0.5, cz + 0.5);
      block.values[at] ||= cellWordAt(source, Math.floor(gx), Math.floor(gz));
    }
  }
  edit.write('cells', block);
}

/** `writeHeights` fills gaps among `corners`, and each of those then gets the source's surface. */
export function withSurfaceWarped(
  edit: TerrainEdit,
  source: Terrain,
  toSource: CornerMap,
  corners: Rect,
  writeHeights: () => void,
): void {
  const channels = SURFACE_CHANNELS.filter((channel) => hasChannel(source, channel));
  const [bringsWords, bringsColours] = [hasCellWords(source), hasColours(source)];
  const before = (channels.length > 0 || bringsWords || bringsColours) && edit.preview();
  writeHeights();
  if (!before) return;

  const { x0, z0, x1, z1 } = settableCorners(source.grid);
  forEachPagePart(corners, (_px, _pz, rect) => {
    const [was, now] = [
      readBlock(before, 'heights', rect).values,
      edit.read('heights', rect).values,
    ];
    const filled: { at: number; gx: number; gz: number }[] = [];
    for (let cz = rect.z0, at = 0; cz < rect.z1; cz++) {
      for (let cx = rect.x0; cx < rect.x1; cx++, at++) {
        if (!Number.isNaN(was[at]) || Number.isNaN(now[at])) continue;

        // Heights reach half a cell past the source's last corners.
        const [gx, gz] = toSource(cx, cz);
        filled.push({ at, gx: clamp(gx, x0, x1 - 1), gz: clamp(gz, z0, z1 - 1) });
      }
    }

    if (bringsWords) warpWords(edit, before, source, toSource, rect);
    if (bringsColours) {
      const block = edit.read('colours', rect);
      for (const { at, gx, gz } of filled) block.values[at] = surfaceColour(source, gx, gz);
      edit.write('colours', block);
    }
    for (const channel of channels.filter((each) => each !== 'water')) {
      const block = edit.read(channel, rect);
      for (const { at, gx, gz } of filled) block.values[at] = valueBetween(source, channel, gx, gz);
      edit.write(channel, block);
    }
    if (!channels.includes('water')) return;

    const levels = new Float32Array(now.length).fill(NaN);
    for (const { at, gx, gz } of filled) {
      const level = unpackWater(valueBetween(source, 'water', gx, gz));
      if (level > surfaceHeight(source, gx, gz)) levels[at] = level;
    }
    layWater(edit, { rect, values: levels });
  });
}
