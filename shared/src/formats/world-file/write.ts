import type { Mesh } from '../../meshes/mesh.ts';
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
  layerFolder,
  MANIFEST_NAME,
  meshFile,
  STORED,
  TERRAIN_FOLDER,
  VERSION,
  type PageListing,
} from './manifest.ts';
import { objectEntries, objectsListing } from './objects.ts';

/** A file in the zip. Its parts are encoded as they are asked for. */
interface Entry {
  readonly name: string;
  readonly parts: readonly (() => Uint8Array)[];
}

const QUIET_NAN = 0x7fc00000;

export function planWorldZip(world: World, name: string): Output {
  const { terrain, layers, structures, objects, settings } = world;
  const pages = terrain.pages.list();
  const meshes = [...new Set(structures.map(({ mesh }) => mesh))];

  const manifest = formatManifest({
    format: FORMAT_NAME,
    version: VERSION,
    settings,
    layers: layers.map((layer) => ({ ...layer, pages: layer.pages.list().map(listingOf) })),
    structures: structures.map((structure) => ({
      ...structure,
      mesh: meshes.indexOf(structure.mesh),
    })),
    meshes: meshes.map(({ vertices, triangles }) => ({
      vertices: vertices.length / 3,
      triangles: triangles.length / 3,
    })),
    objects: objects ? objectsListing(objects) : undefined,
    terrain: { grid: terrain.grid, pages: pages.map(listingOf) },
  });

  const entries = [
    ...CHANNELS.map((channel) => channelEntry(TERRAIN_FOLDER, pages, channel)),
    ...layers.map(({ pages }, place) => channelEntry(layerFolder(place), pages.list(), 'heights')),
    ...meshes.map(meshEntry),
    ...(objects ? objectEntries(objects) : []),
  ];
  return {
    files: [{ name, chunks: (progress) => encode(manifest, entries, progress) }],
    report: { error: 0, dropped: [], notes: [] },
  };
}

function listingOf({ px, pz, page }: PlacedPage): PageListing {
  const listed = (channel: Channel) => (typeof page[channel] === 'number' ? page[channel] : STORED);
  const heights = Number.isNaN(page.heights) ? null : listed('heights');
  return { x: px, z: pz, heights, cells: listed('cells'), colours: listed('colours') };
}

function channelEntry(folder: string, pages: readonly PlacedPage[], channel: Channel): Entry {
  const stored = pages.filter(({ page }) => typeof page[channel] !== 'number');
  return {
    name: channelFile(folder, channel),
    parts: stored.map(
      ({ page }) =>
        () =>
          bytesOf(page, channel),
    ),
  };
}

function meshEntry({ vertices, triangles }: Mesh, place: number): Entry {
  const parts = [vertices, triangles].map(
    (values) => () => new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
  );
  return { name: meshFile(place), parts };
}

function encode(manifest: string, entries: readonly Entry[], progress?: Progress) {
  const total = entries.reduce((sum, { parts }) => sum + parts.length, 0);
  let done = 0;

  function* content({ parts }: Entry): Generator<Uint8Array> {
    for (const part of parts) {
      yield part();
      progress?.(++done / total);
    }
  }

  return zipped([
    [MANIFEST_NAME, [new TextEncoder().encode(manifest)]],
    ...entries.map((entry) => [entry.name, content(entry)] as const),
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
