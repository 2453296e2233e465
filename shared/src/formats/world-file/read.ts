import { InputError, quote, within } from '../../errors.ts';
import { checkHeight, MAX_DETAILED_PAGES, MAX_SIDE } from '../../limits.ts';
import { areaOf, contains, intersect } from '../../space/rect.ts';
import { counted, grouped } from '../../space/units.ts';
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
import { emptyTerrain, unsetValue } from '../../terrain/terrain.ts';
import { makeWorld, type World } from '../../world/world.ts';
import type { ByteSource } from '../byte-source.ts';
import { ChunkReader, joined } from '../bytes/chunks.ts';
import { listZip, unzipEntry, type ZipEntry } from '../bytes/zip-read.ts';
import type { Progress, ReadContext } from '../codec.ts';
import { channelFile, MANIFEST_NAME, parseManifest, STORED, type PageListing } from './manifest.ts';

const MAX_MANIFEST_BYTES = 1 << 28;

/** Folders, and what file managers leave in an archive. */
const CLUTTER = /\/$|^__MACOSX\/|(^|\/)(\.DS_Store|Thumbs\.db)$/;

export function readWorldZip(source: ByteSource, { note, progress }: ReadContext): World {
  const entries = listZip(source).filter(({ name }) => !CLUTTER.test(name));
  const manifestEntry = entries
    .filter(({ name }) => name.split('/').at(-1) === MANIFEST_NAME)
    .sort((a, b) => a.name.length - b.name.length)
    .at(0);
  if (!manifestEntry) {
    throw new InputError(`it is a zip with no ${MANIFEST_NAME}, so not a world: unzip it first`);
  }

  const { settings, listings, terrain } = within(MANIFEST_NAME, () => {
    if (manifestEntry.size > MAX_MANIFEST_BYTES) throw new InputError('it is larger than 256 MiB');

    const text = new TextDecoder().decode(joined(unzipEntry(source, manifestEntry)));
    const { settings, terrain } = parseManifest(text, note);
    checkListings(terrain.pages);
    return { settings, listings: terrain.pages, terrain: emptyTerrain(terrain.grid) };
  });

  // Zipping an unpacked world's folder puts the folder's name before every entry.
  const folder = manifestEntry.name.slice(0, -MANIFEST_NAME.length);
  const unused = new Set(entries.filter((entry) => entry !== manifestEntry));

  function read<C extends Channel>(channel: C) {
    const entry = entries.find(({ name }) => name === folder + channelFile(channel));
    if (entry) unused.delete(entry);
    return within(channelFile(channel), () =>
      readChannel(source, entry, channel, listings, progress),
    );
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

  if (unused.size > 0) {
    const [{ name }] = unused;
    note(
      `Ignored, and will not save, ${counted(unused.size, 'unknown file')} such as ${quote(name)}.`,
    );
  }
  return makeWorld({ ...terrain, pages: terrain.pages.with(pages) }, settings);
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
  source: ByteSource,
  entry: ZipEntry | undefined,
  channel: C,
  listings: readonly PageListing[],
  progress: Progress,
): (ChannelArrays[C] | number)[] {
  const count = listings.filter((listing) => listing[channel] === STORED).length;
  const expected = count * channelBytes(channel);
  if ((entry?.size ?? 0) !== expected) {
    const found = entry ? `it has ${grouped(entry.size)}` : 'it is missing';
    throw new InputError(`the manifest calls for ${grouped(expected)} bytes, but ${found}`);
  }

  const reader = new ChunkReader(entry && count > 0 ? unzipEntry(source, entry, progress) : []);
  const channels = listings.map((listing) => {
    const listed: PageListing[Channel] = listing[channel];
    if (listed !== STORED)
      return channel === 'heights' ? Math.fround(listed ?? NaN) : Number(listed);

    const values = allocateChannel(channel);
    reader.fill(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    return values;
  });

  // The size was checked above. Reading to the end checks the checksum.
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
