import { unlessRefused } from '#core/base/errors.ts';
import type { Progress } from '#core/base/progress.ts';
import { PLAIN_OPERATIONS } from '#core/catalog/operations.ts';
import { alignByPlace } from '#core/exchange/mosaic/align.ts';
import { joinTiles, type MosaicRequest } from '#core/exchange/mosaic/join-tiles.ts';
import { outlinesOf, planMosaic } from '#core/exchange/mosaic/plan-mosaic.ts';
import { readOrJoin } from '#core/exchange/read-or-join.ts';
import { smoothTerraces } from '#core/exchange/terraces.ts';
import type { ReadRequest, TileFile } from '#core/formats/read-world.ts';
import { readOverview } from '#core/formats/world-file/overview.ts';
import { placeTerrain } from '#core/terrain/resample/place.ts';
import type { Placement } from '#core/terrain/resample/place-options.ts';
import { PlacedTerrain } from '#core/terrain/resample/placed-terrain.ts';
import type { Terrain } from '#core/terrain/terrain.ts';
import type { World } from '#core/world/world.ts';
import type { NamedBlob } from '../../platform/workers/blobs.ts';
import { withSource, type StoredFile } from '../../platform/workers/file-source.ts';
import { readSource, type SourceFiles } from '../files/jobs.ts';

interface TilesInput extends Omit<MosaicRequest, 'progress'> {
  readonly tiles: readonly SourceFiles[];
}

const tileFileOf = (files: SourceFiles): TileFile => ({
  name: files.file.name,
  read: (request) => readSource(files, request),
});

/** A world of fewer bytes is read too soon for an earlier picture to be worth the change. */
const LARGE_BYTES = 32 << 20;

const operations = () => Promise.resolve(PLAIN_OPERATIONS);

export const JOBS = {
  /** If anything is wrong with the file, reading it whole will say what. */
  overview: (file: StoredFile) =>
    withSource(file, (source) => unlessRefused(() => readOverview(source, LARGE_BYTES))),

  readWholeWorld: (
    { file, options }: { file: NamedBlob } & Pick<ReadRequest, 'options'>,
    progress: Progress,
  ) => withSource(file, (source) => readOrJoin(source, { options, progress, operations })),

  async outlineTiles({ tiles, options = {} }: TilesInput) {
    const plan = await planMosaic(tiles.map(tileFileOf), options);
    const { hasLatLon } = await import('#core/world/geo-convert.ts');
    return {
      outlines: outlinesOf(plan),
      format: plan.lead.format,
      hasLatLon: hasLatLon(plan.sheets[0].system),
    };
  },

  joinTiles: ({ tiles, ...request }: TilesInput, progress: Progress) =>
    joinTiles(tiles.map(tileFileOf), { ...request, progress }),

  alignByPlace: (input: { source: World; target: World }) =>
    alignByPlace(input.source, input.target),

  smoothTerraces({ terrain, step }: { terrain: Terrain; step: number }, progress: Progress) {
    return smoothTerraces(terrain, step, progress);
  },

  place(input: { terrain: Terrain; placement: Placement }, progress: Progress) {
    const placed = new PlacedTerrain(input.terrain, input.placement);
    return placeTerrain(placed, undefined, progress);
  },
};

declare module '../../platform/workers/job.ts' {
  interface JobTables {
    open: typeof JOBS;
  }
}
