import { InputError, within } from '../../errors.ts';
import { checkHeight, MAX_DETAILED_PAGES, MAX_SIDE } from '../../limits.ts';
import { areaOf, contains, intersect } from '../../space/rect.ts';
import { grouped } from '../../space/units.ts';
import { settableCorners, type Grid } from '../../terrain/grid.ts';
import {
  CHANNELS,
  makePage,
  PAGE_AREA,
  PAGE_SIZE,
  pageRect,
  valueAt,
  type Channel,
  type ChannelArrays,
} from '../../terrain/page.ts';
import { allocateChannel, channelBytes } from '../../terrain/page-store.ts';
import type { PlacedPage } from '../../terrain/page-table.ts';
import { emptyTerrain, unsetValue, type Terrain } from '../../terrain/terrain.ts';
import { ChunkReader } from '../bytes/chunks.ts';
import type { Archive } from './archive.ts';
import { channelFile, MANIFEST_NAME, STORED, type PageListing } from './manifest.ts';

/** The terrain, or a layer, whose channels are in `folder`. */
export function readPages(
  archive: Archive,
  folder: string,
  grid: Grid,
  listings: readonly PageListing[],
): Terrain {
  const terrain = within(MANIFEST_NAME, () => {
    checkListings(listings);
    return emptyTerrain(grid);
  });

  function read<C extends Channel>(channel: C) {
    const name = channelFile(folder, channel);
    return within(name, () => readChannel(archive, name, channel, listings));
  }

  const [heights, cells, colours] = [read('heights'), read('cells'), read('colours')];
  const pages = listings.map(({ x: px, z: pz }, index) => {
    const page = makePage({
      heights: heights[index],
      cells: cells[index],
      colours: colours[index],
    });
    within(`page ${px}, ${pz}`, () => checkPage(terrain.grid, { px, pz, page }));
    return { px, pz, page };
  });
  return { ...terrain, pages: terrain.pages.with(pages) };
}

function checkListings(listings: readonly PageListing[]): void {
  if (new Set(listings.map(({ x, z }) => `${x} ${z}`)).size < listings.length) {
    throw new InputError('a page is listed twice');
  }

  const detailed = listings.filter((page) => CHANNELS.some((channel) => page[channel] === STORED));
  if (detailed.length > MAX_DETAILED_PAGES) {
    throw new InputError(`the terrain is past the limit of ${grouped(MAX_SIDE)}² detailed corners`);
  }
}

/** One channel of every listed page. */
function readChannel<C extends Channel>(
  archive: Archive,
  name: string,
  channel: C,
  listings: readonly PageListing[],
): (ChannelArrays[C] | number)[] {
  const count = listings.filter((listing) => listing[channel] === STORED).length;
  const reader = new ChunkReader(archive.open(name, count * channelBytes(channel)));
  const channels = listings.map((listing) => {
    const listed: PageListing[Channel] = listing[channel];
    if (listed !== STORED)
      return channel === 'heights' ? Math.fround(listed ?? NaN) : Number(listed);

    const values = allocateChannel(channel);
    reader.fill(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    return values;
  });

  // The size was checked on opening. Reading to the end checks the checksum.
  reader.isAtEnd();
  return channels;
}

/** What every edit guarantees, and the rest of the program relies on. */
function checkPage(grid: Grid, { px, pz, page }: PlacedPage): void {
  const { heights } = page;
  if (page.gaps < PAGE_AREA) [page.min, page.max].forEach(checkHeight);

  if (!grid.bounds) {
    const isWhole =
      typeof heights === 'number' ? Number.isInteger(heights) : heights.every(Number.isInteger);
    if (!isWhole) throw new InputError("an open terrain's heights must be whole centimetres");
  }

  const rect = pageRect(px, pz);
  const settable = settableCorners(grid);
  if (areaOf(intersect(rect, settable)) === PAGE_AREA) return;

  for (let index = 0; index < PAGE_AREA; index++) {
    const cx = rect.x0 + (index % PAGE_SIZE);
    const cz = rect.z0 + Math.floor(index / PAGE_SIZE);
    if (contains(settable, cx, cz)) continue;

    for (const channel of CHANNELS) {
      if (Object.is(valueAt(page[channel], index) + 0, unsetValue(grid, channel))) continue;
      throw new InputError(`corner ${cx}, ${cz} is set, but lies outside the terrain`);
    }
  }
}
