import type { Pair } from '../../base/options/schema.ts';
import { cellsWithin, intersect, type Rect } from '../../base/space/rect.ts';
import {
  forEachPagePart,
  readBlock,
  readInto,
  scratchBlocks,
  type Block,
} from '../../terrain/block.ts';
import { SURFACE_CHANNELS } from '../../terrain/page.ts';
import { hasCellWords } from '../../terrain/resample/sampler.ts';
import { hasChannel, hasColours } from '../../terrain/summary.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { negated, shifted } from './lattice.ts';

/** Writes heights where there are gaps. Gives the most by which the others differ from those kept. */
export function fillGapsWith(edit: TerrainEdit, incoming: Block): number {
  const { rect, values } = incoming;
  let isFirst = true;
  forEachPagePart(rect, (px, pz) => (isFirst &&= !edit.pages.get(px, pz)));

  const difference = isFirst ? 0 : keepPresent(edit.read('heights', rect).values, values);
  edit.write('heights', incoming);
  return difference;
}

function keepPresent(present: Float32Array, incoming: Float32Array): number {
  let most = 0;
  for (let index = 0; index < present.length; index++) {
    if (Number.isNaN(present[index])) continue;

    const difference = Math.abs(present[index] - incoming[index]);
    if (difference > most) most = difference;
    incoming[index] = present[index];
  }
  return most;
}

/**
 * Copies a terrain, with what lies on it, into the gaps among `corners`, which `shift` takes its own
 * to. Gives as above.
 */
export function pasteUnder(edit: TerrainEdit, source: Terrain, shift: Pair, corners: Rect): number {
  const [bringsWords, bringsColours] = [hasCellWords(source), hasColours(source)];
  const surface = SURFACE_CHANNELS.filter((channel) => hasChannel(source, channel));
  const scratch = scratchBlocks();
  let most = 0;

  forEachPagePart(corners, (_px, _pz, rect) => {
    const inSource = (part: Rect) => shifted(part, negated(shift));
    function fillUnset(channel: 'cells' | 'colours', part: Rect) {
      const present = edit.read(channel, part);
      const { values } = readBlock(source, channel, inSource(part));
      values.forEach((value, index) => (present.values[index] ||= value));
      edit.write(channel, present);
    }

    const { values } = readInto(source, 'heights', scratch(inSource(rect)));
    const present = surface.length > 0 ? edit.read('heights', rect).values : [];
    for (const channel of surface) {
      const block = edit.read(channel, rect);
      readBlock(source, channel, inSource(rect)).values.forEach((value, at) => {
        if (Number.isNaN(present[at]) && !Number.isNaN(values[at])) block.values[at] = value;
      });
      edit.write(channel, block);
    }
    most = Math.max(most, fillGapsWith(edit, { rect, values }));
    if (bringsWords) fillUnset('cells', intersect(rect, cellsWithin(corners)));
    if (bringsColours) fillUnset('colours', rect);
  });
  return most;
}
