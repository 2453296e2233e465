import { CHANNELS, type Channel, type Page } from '../../terrain/page.ts';
import type { PlacedPage } from '../../terrain/page-table.ts';
import type { World } from '../../world/world.ts';
import { zipped } from '../bytes/zip-write.ts';
import type { Progress } from '../codec.ts';
import type { Output } from '../report.ts';
import {
  channelFile,
  FORMAT_NAME,
  formatManifest,
  MANIFEST_NAME,
  STORED,
  VERSION,
  type PageListing,
} from './manifest.ts';

const QUIET_NAN = 0x7fc00000;

export function planWorldZip({ terrain, settings }: World, name: string): Output {
  const pages = terrain.pages.list();
  const manifest = formatManifest({
    format: FORMAT_NAME,
    version: VERSION,
    settings,
    layers: [],
    structures: [],
    terrain: { grid: terrain.grid, pages: pages.map(listingOf) },
  });

  return {
    files: [{ name, chunks: (progress) => encode(manifest, pages, progress) }],
    report: { error: 0, dropped: [], notes: [] },
  };
}

function listingOf({ px, pz, page }: PlacedPage): PageListing {
  const listed = (channel: Channel) => (typeof page[channel] === 'number' ? page[channel] : STORED);
  const heights = Number.isNaN(page.heights) ? null : listed('heights');
  return { x: px, z: pz, heights, cells: listed('cells'), colours: listed('colours') };
}

function encode(manifest: string, pages: readonly PlacedPage[], progress?: Progress) {
  const storedIn = (channel: Channel) =>
    pages.filter(({ page }) => typeof page[channel] !== 'number');
  const total = CHANNELS.reduce((sum, channel) => sum + storedIn(channel).length, 0);
  let done = 0;

  function* content(channel: Channel): Generator<Uint8Array> {
    for (const { page } of storedIn(channel)) {
      yield bytesOf(page, channel);
      progress?.(++done / total);
    }
  }

  return zipped([
    [MANIFEST_NAME, [new TextEncoder().encode(manifest)]],
    ...CHANNELS.map((channel) => [channelFile(channel), content(channel)] as const),
  ]);
}

/** Every machine that Terrainy runs on is little-endian, so a page's memory is its file form. */
function bytesOf(page: Page, channel: Channel): Uint8Array {
  const values = page[channel];
  if (typeof values === 'number') throw new Error('A uniform channel is not stored.');

  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength).slice();

  // NaN has many bit patterns, and arithmetic may give any of them.
  if (channel === 'heights' && page.gaps > 0) {
    const words = new Uint32Array(bytes.buffer);
    values.forEach((height, index) => {
      if (Number.isNaN(height)) words[index] = QUIET_NAN;
    });
  }
  return bytes;
}
