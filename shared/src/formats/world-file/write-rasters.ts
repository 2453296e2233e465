/** A world's sets of pages. A channel that several have in the same place is stored by the first. */
import type * as z from 'zod/mini';
import { remembered } from '../../base/remembered.ts';
import {
  CHANNEL_TYPES,
  CHANNELS,
  PAGE_SIZE,
  pageKey,
  unifyGaps,
  type Channel,
  type ChannelArrays,
  type Page,
} from '../../terrain/page.ts';
import { PageTable } from '../../terrain/page-table.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { RASTER } from './manifest.ts';
import { bytesIn, type Part } from './packing.ts';
import {
  byPlace,
  groupFile,
  indexFile,
  NO_PAGE,
  OVERVIEW_SIDE,
  OVERVIEW_STEP,
  overviewFile,
  recordBytes,
  UNIFORM,
  writeIndex,
  type ChannelPlace,
  type IndexRecord,
} from './page-index.ts';

type Values = ChannelArrays[Channel];

interface Group {
  readonly channel: Channel;
  readonly places: [px: number, pz: number][];
  readonly arrays: Values[];
  /** They are given its checksum once it is packed. */
  readonly listed: ChannelPlace[];
  hasGaps: boolean;
}

interface Raster {
  readonly listing: z.infer<typeof RASTER>;
  readonly pages: PageTable;
  readonly records: readonly IndexRecord[];
  readonly groups: ReadonlyMap<string, Group>;
}

const NOTHING = { min: Infinity, max: -Infinity, gaps: 0, holes: 0 };

/** Stricter than `sameChannel`, since −0 must come back as it went. */
function isSame(a: Page[Channel], b: Page[Channel]): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a === 'number' || typeof b === 'number') return false;

  for (let index = 0; index < a.length; index++) if (!Object.is(a[index], b[index])) return false;
  return true;
}

const isSamePage = (a?: Page, b?: Page) =>
  a && b && CHANNELS.every((channel) => isSame(a[channel], b[channel]));

const unifyGapsIn = (bytes: Uint8Array<ArrayBuffer>) => unifyGaps(new Float32Array(bytes.buffer));

/** A page's share of the overview. Each sample waits for memory, so the next save reuses them. */
const samplesOf = remembered((values: Values) => {
  const samples = values.slice(0, OVERVIEW_SIDE ** 2);
  let at = 0;
  for (let z = 0; z < PAGE_SIZE; z += OVERVIEW_STEP) {
    for (let x = 0; x < PAGE_SIZE; x += OVERVIEW_STEP) samples[at++] = values[z * PAGE_SIZE + x];
  }
  return samples;
});

export class RasterWriter {
  private readonly rasters: Raster[] = [];
  /** The arrays that are stored at each place, by `pageKey`. */
  private readonly stored = new Map<
    number,
    { channel: Channel; values: Values; source: number }[]
  >();

  /** Gives its number. Only its differences from raster `over` are listed. */
  add(folder: string, { grid, pages }: Terrain, over?: number): number {
    const groups = new Map<string, Group>();
    const changes = pages
      .changesFrom(over === undefined ? PageTable.empty : this.rasters[over].pages)
      .filter(({ before, after }) => !isSamePage(before, after));

    const records = changes.sort(byPlace).map(({ px, pz, after: page }): IndexRecord => {
      const { min, max, gaps, holes } = page ?? NOTHING;
      const channels = CHANNELS.map((channel) => {
        const values = page?.[channel] ?? 0;
        if (typeof values === 'number') return { source: page ? UNIFORM : NO_PAGE, value: values };

        const place = { source: this.sourceOf(pageKey(px, pz), channel, values), value: 0 };
        if (place.source < this.rasters.length) return place;

        const name = groupFile(folder, channel, { px, pz });
        const group = groups.get(name) ?? {
          channel,
          places: [],
          arrays: [],
          listed: [],
          hasGaps: false,
        };
        groups.set(name, group);
        group.arrays.push(values);
        group.places.push([px, pz]);
        group.listed.push(place);
        group.hasGaps ||= channel === 'heights' && gaps > 0;
        return place;
      });
      return { px, pz, min, max, gaps, holes, channels };
    });

    const listing = { folder, grid, over, pages: records.length };
    return this.rasters.push({ listing, pages, records, groups }) - 1;
  }

  get listings() {
    return this.rasters.map(({ listing }) => listing);
  }

  /** What the indexes and groups hold, unpacked. */
  get bytes(): number {
    const groups = this.rasters.flatMap(({ groups }) => [...groups.values()]);
    const pages = this.rasters.reduce((sum, { records }) => sum + records.length, 0);
    const indexes = pages * recordBytes(CHANNELS.length);
    return groups.reduce((sum, { arrays }) => sum + bytesIn(arrays), indexes);
  }

  *entries<Content extends { crc: number }>(
    contentOf: (part: Part) => Content,
  ): Generator<[Part, Content]> {
    for (const { listing, pages, records, groups } of this.rasters) {
      for (const [name, { channel, places, arrays, listed, hasGaps }] of groups) {
        const tidy = hasGaps ? unifyGapsIn : undefined;
        const part = { name, arrays, tidy, group: { pages, channel, places } };
        const content = contentOf(part);
        for (const place of listed) place.value = content.crc;
        yield [part, content];
      }
      if (records.length === 0) continue;

      const index = {
        name: indexFile(listing.folder),
        arrays: [writeIndex(records, CHANNELS.length)],
      };
      yield [index, contentOf(index)];
    }
  }

  /** Every sixteenth corner each way, of each page's channels whose values are not all the same. */
  *overviews(number: number): Generator<Part> {
    const { listing, pages } = this.rasters[number];
    const all = pages.list();

    for (const channel of CHANNELS) {
      const detailed = all
        .map(({ page }) => page[channel])
        .filter((one) => typeof one !== 'number');
      if (detailed.length === 0) continue;

      const samples = new CHANNEL_TYPES[channel](detailed.length * OVERVIEW_SIDE ** 2);
      detailed.forEach((values, at) => samples.set(samplesOf(values), at * OVERVIEW_SIDE ** 2));
      const tidy = channel === 'heights' ? unifyGapsIn : undefined;
      yield { name: overviewFile(listing.folder, channel), arrays: [samples], tidy };
    }
  }

  /** The raster that stores these values, which is the one being added if none does yet. */
  private sourceOf(key: number, channel: Channel, values: Values): number {
    const here = this.stored.get(key) ?? [];
    const twin =
      here.find((other) => other.values === values) ??
      here.find((other) => other.channel === channel && isSame(other.values, values));
    if (twin) return twin.source;

    here.push({ channel, values, source: this.rasters.length });
    this.stored.set(key, here);
    return this.rasters.length;
  }
}
