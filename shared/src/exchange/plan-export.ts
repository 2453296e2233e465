import { InputError, within } from '../base/errors.ts';
import { composed, optionName, type Note } from '../base/notes.ts';
import { withDefaults } from '../base/options/schema.ts';
import { areaOf, union, type Rect } from '../base/space/rect.ts';
import type { Point } from '../base/space/vector.ts';
import type { WriteChoices } from '../formats/common/codec.ts';
import { withLayersAsNote } from '../formats/common/losses.ts';
import type { Output, OutputFile } from '../formats/common/report.ts';
import { FORMATS, type FormatId } from '../formats/format-list.ts';
import { floatMetres, keptRange, wholeSamples } from '../formats/raster/codings.ts';
import { planOutput, withinSizeLimit } from '../formats/write-world.ts';
import { forEachPagePart } from '../terrain/block.ts';
import { checkGrid } from '../terrain/grid.ts';
import { makePage } from '../terrain/page.ts';
import { PageTable, type PlacedPage } from '../terrain/page-table.ts';
import { cutOut } from '../terrain/resample/cut-out.ts';
import { resampleTo } from '../terrain/resample/resample.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { World } from '../world/world.ts';
import {
  combined,
  inEngine,
  notesOnLayout,
  withInstances,
  withResampling,
  withSurface,
  withTextureMasks,
} from './export-report.ts';
import { chooseMasks, maskFile } from './masks.ts';
import { withMeanColours } from './mean-colours.ts';
import { withSuffix } from './part-names.ts';
import { PRESET_HEEDS, whyNotFor, type ExportChoices } from './presets/export-options.ts';
import { chosenCorners, layOut, type Tile } from './presets/layout.ts';
import { sheetOf, type Preset, type Setting } from './presets/preset.ts';
import { hasNearestSize, PRESETS, whyNoTiles } from './presets/preset-list.ts';
import { instancesByTile } from './share-instances.ts';
import { checkHasMaterials, notesOnSplats, samplesOf, splatFiles } from './splat-maps.ts';

export interface ExportRequest extends ExportChoices {
  readonly format: FormatId;
  /** The format's own. */
  readonly options: WriteChoices;
}

export interface ExportPlan extends Output {
  /** What to type on the other side. Empty without a preset. */
  readonly settings: readonly Setting[];
  /** Where the engine's origin lies, for a preset that may move it. */
  readonly origin?: Point;
}

/** Works out every file of an export and what they lose between them, before any is encoded. */
export async function planExport(
  world: World,
  name: string,
  request: ExportRequest,
): Promise<ExportPlan> {
  const { format } = request;
  const preset = request.preset && PRESETS[request.preset];
  const { terrain, layout, masks, coding } = within(name, () => prepare(world, request, preset));
  const { area, tiles } = layout;

  const options = coding ? { ...request.options, outRange: coding.range } : request.options;
  const isWhole =
    !request.areaFrom && tiles.length === 1 && areaOf(tiles[0].corners) === areaOf(area);
  const files: OutputFile[] = [];
  const outputs: Output[] = [];
  const isMesh = format === 'glb' || format === 'obj';
  const source =
    isMesh && options.contents !== 'ground'
      ? await within(name, () => withMeanColours(world))
      : world;

  const isCropped = request.areaFrom !== undefined;
  const shares = format === 'glb' && !isWhole && instancesByTile(world, layout, isCropped);

  for (const [index, tile] of tiles.entries()) {
    const tileName = tiles.length > 1 ? withSuffix(name, suffixOf(tile, preset)) : name;
    const part = isWhole ? terrain : partOf(terrain, tile.corners, format);
    const share = shares ? { instances: shares[index] } : undefined;
    const output = await planOutput({ ...source, terrain: part }, format, tileName, options, share);

    outputs.push(output);
    files.push(...output.files);
    for (const mask of masks) {
      const maskName = withSuffix(tileName, mask.suffix, '.png');
      files.push(maskFile(maskName, terrain, tile.corners, mask, preset?.hasMaskPerSample));
    }
    if (request.splat) {
      const samples = samplesOf(format, layout.grid, tile.corners, output.raster);
      files.push(...splatFiles(tileName, world, samples, preset));
    }
  }

  const map = sheetOf(outputs[0], format, layout, world);
  const settings = within(name, () => preset?.settings(map, world) ?? []);
  const notes = notesOnLayout(world.terrain, layout, preset);
  if (request.areaFrom && writesPages(terrain, format)) {
    notes.push(
      'The rectangle is widened to whole pages, so that loading it flattens no neighbours.',
    );
  }
  if (request.splat) notes.push(...notesOnSplats(world, preset));

  const origin = preset?.origin?.(layout);
  if (request.waterMesh) {
    const { planWaterFile } = await import('./water-file.ts');
    const corners = chosenCorners(world.terrain, request);
    const water = within(name, () => planWaterFile(name, world, corners, preset, origin));
    files.push(...water.files.map(withinSizeLimit));
    notes.push(...water.notes);
  }

  const exported = { terrain, layout, isCropped, preset, origin };
  const instances = request.instances
    ? await (await import('./instance-files.ts')).planInstanceFiles(name, world, exported)
    : undefined;
  for (const file of instances?.files ?? []) files.push(withinSizeLimit(file));
  notes.push(...(instances?.notes ?? []));

  let report = combined(
    outputs.map((output) => output.report),
    notes,
  );
  const stored = format === 'exr' ? floatMetres(0) : coding;
  if (preset?.hasUnknownDiagonal && stored) {
    report = inEngine(report, world.terrain, { terrain, area, coding: stored }, preset);
  }
  if (layout.resampled) report = withResampling(report, world);
  if (request.textureMasks) report = withTextureMasks(report, world.terrain);
  if (instances) report = withInstances(report, instances.lost);
  if (preset) report = withLayersAsNote(report);

  return { files, report: withSurface(report, request), settings, origin };
}

function prepare(world: World, request: ExportRequest, preset: Preset | undefined) {
  const obstacle = obstacleTo(request);
  if (obstacle) throw new InputError(obstacle);
  if (request.splat) checkHasMaterials(world);

  const layout = layOut(world.terrain, request, preset);
  const { resampled, area, tiles } = layout;
  preset?.checkSize?.(layout);
  preset?.checkHeights?.(layout, world);

  if (resampled) checkGrid(resampled);
  const terrain = resampled ? resampleTo(world.terrain, resampled) : world.terrain;
  const masks = chooseMasks(terrain, area, request);

  // One file of no preset is left to choose its own range.
  const hasRange = FORMATS[request.format].writeOptions?.outRange && (preset || tiles.length > 1);
  const coding = hasRange ? sharedCoding({ ...world, terrain }, tiles, request) : undefined;
  return { terrain, layout, masks, coding };
}

function sharedCoding(world: World, tiles: readonly Tile[], { format, options }: ExportRequest) {
  const { bits = 16, outRange } = withDefaults(FORMATS[format].writeOptions ?? {}, options);
  const top = 2 ** Number(bits) - 1;
  const terrain = cutOut(world.terrain, tiles.map(({ corners }) => corners).reduce(union));

  const range = typeof outRange === 'object' ? outRange : keptRange({ ...world, terrain }, top);
  return wholeSamples(terrain, top, range);
}

/** Why a request cannot be met on any terrain, if it cannot. */
export function obstacleTo(request: ExportRequest): Note | undefined {
  const { format, options, tile, areaFrom, areaTo } = request;
  if (!areaFrom !== !areaTo) return 'a rectangle needs both of its corners';

  if (request.nearestSize && !hasNearestSize(request)) {
    return composed(optionName('nearestSize'), ' needs the Unity or the Unreal preset');
  }
  if (request.nearestSize && tile) {
    return composed(
      optionName('nearestSize'),
      ' fits the terrain to one file, and ',
      optionName('tile'),
      ' cuts it up: leave one of the two out',
    );
  }

  const obstacle = (tile && whyNoTiles(request)) || (areaFrom && whyNotFor('area', format));
  if (tile && (options.side ?? 'keep') !== 'keep') {
    return composed(
      'tiles that ',
      optionName('side'),
      ' resampled would not share their borders: leave one of the two out',
    );
  }
  if (obstacle || !request.preset) return obstacle;

  const { name, formats } = PRESETS[request.preset];
  if (!formats.includes(format))
    return `the ${name} preset writes ${formats.join(' or ')}, not ${format}`;

  const fixed = Object.keys(options).find(
    (key) => options[key] !== undefined && !PRESET_HEEDS.includes(key),
  );
  return (
    fixed &&
    composed(`the ${name} preset leaves no choice of `, optionName(fixed), ': leave it out')
  );
}

const writesPages = (terrain: Terrain, format: FormatId) =>
  format === 'elevdump' && !terrain.grid.bounds;

/** A dump names every cell of its pages, so one cut inside a page would flatten the rest of it. */
function partOf(terrain: Terrain, corners: Rect, format: FormatId): Terrain {
  if (!writesPages(terrain, format)) return cutOut(terrain, corners);

  const flat = makePage({ heights: 0, cells: 0, colours: 0 });
  const pages: PlacedPage[] = [];
  forEachPagePart(corners, (px, pz) =>
    pages.push({ px, pz, page: terrain.pages.get(px, pz) ?? flat }),
  );
  return { grid: terrain.grid, pages: PageTable.empty.with(pages) };
}

function suffixOf({ column, row }: Tile, preset: Preset | undefined): string {
  return preset?.tileSuffix?.(column, row) ?? `x${column}_y${row}`;
}
