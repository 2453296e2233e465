import { InputError } from '../../errors.ts';
import type { Pair } from '../../options/schema.ts';
import { isEmpty, lengthOf, widthOf, type Rect } from '../../space/rect.ts';
import { grouped, roundHalfAway } from '../../space/units.ts';
import { HOLE } from '../../terrain/cell-word.ts';
import { centredBounds, describeCell } from '../../terrain/grid.ts';
import { extentOf, heightRange } from '../../terrain/summary.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { World } from '../../world/world.ts';
import type { Progress } from '../codec.ts';
import { droppedExtras, notesOnOffsetToggle } from '../losses.ts';
import type { Report } from '../report.ts';
import { checkRasterSize } from './import-raster.ts';
import { cornerOfColumn, cornerOfRow, readMapRow } from './map-order.ts';
import { METADATA_VERSION, type Metadata } from './metadata.ts';
import { addToRuns } from './runs.ts';
import { describeRange, heightOfSample, sampleOfHeight, type SampleScale } from './sample-scale.ts';

export interface RasterPlan {
  readonly metadata: Metadata;
  readonly report: Report;
  /** North to south, each row west to east. A gap is sample 0. */
  rows(progress?: Progress): Iterable<Uint16Array>;
}

/** Plans a terrain as whole samples from 0 to `top`. */
export function planRaster(world: World, top: number, outRange: Pair | undefined): RasterPlan {
  const { terrain, settings } = world;
  const { grid } = terrain;
  const extent = extentOf(terrain);
  const rect = isEmpty(extent) ? centredBounds(3, 3) : extent;
  const size: [number, number] = [widthOf(rect), lengthOf(rect)];
  checkRasterSize(...size);

  const scale = { range: chooseRange(terrain, top, outRange), top };
  const { error, errorAt, holes, gaps } = survey(terrain, rect, scale);

  const notes = [
    `It has ${size.map(grouped).join(' × ')} samples, ${describeCell(grid)} apart, with north at ` +
      `the top. Black to white is ${describeRange(scale.range)}.`,
    ...notesOnOffsetToggle(world),
  ];
  if (holes.length + gaps.length > 0) {
    notes.push("Holes are kept in Terrainy's metadata. Other programs will not see them.");
  }

  return {
    metadata: {
      version: METADATA_VERSION,
      size,
      range: [...scale.range],
      cell: [grid.cellWidth, grid.cellLength],
      corner: [rect.x0, rect.z0],
      diagonals: grid.diagonals,
      elevationOffset: settings.elevationOffset,
      offsetEnabled: settings.offsetEnabled,
      open: !grid.bounds,
      holes,
      gaps,
    },
    report: { error, errorAt, dropped: droppedExtras(world, ['offset']), notes },
    rows: (progress) => sampleRows(terrain, rect, scale, progress),
  };
}

function chooseRange(terrain: Terrain, top: number, outRange: Pair | undefined): Pair {
  const { min, max } = heightRange(terrain);

  if (outRange) {
    const [low, high] = outRange;
    if (!(low < high)) throw new InputError('the range must rise from its minimum to its maximum');

    // Heights are float32, so the top of a range of 0.1 mm steps may be stored a little above it.
    if (min < Math.min(low, Math.fround(low)) || max > Math.max(high, Math.fround(high))) {
      throw new InputError(
        `the range ${describeRange(outRange)} does not hold the terrain's ` +
          `${describeRange([min, max])}: widen it, or leave it out`,
      );
    }
    return outRange;
  }

  if (min > max) return [0, top];
  const fitsByCentimetres = min === max || (max - min <= top && isInWholeCentimetres(terrain));
  return fitsByCentimetres ? [min, min + top] : [min, max];
}

function isInWholeCentimetres(terrain: Terrain): boolean {
  const isWhole = (height: number) => Number.isInteger(height) || Number.isNaN(height);
  if (!terrain.grid.bounds) return true;

  return terrain.pages
    .list()
    .every(({ page: { heights } }) =>
      typeof heights === 'number' ? isWhole(heights) : heights.every(isWhole),
    );
}

/** The file has the terrain's own triangles, so its greatest difference is at a corner. */
function survey(terrain: Terrain, rect: Rect, scale: SampleScale) {
  const { bounds, cellWidth, cellLength } = terrain.grid;
  const width = widthOf(rect);
  const hasHoles = terrain.pages.list().some(({ page }) => page.holes > 0);
  const holes: number[] = [];
  const gaps: number[] = [];
  let error = 0;
  let worst = 0;

  for (let row = 0; row < lengthOf(rect); row++) {
    const heights = readMapRow(terrain, 'heights', rect, row);
    const words = hasHoles ? readMapRow(terrain, 'cells', rect, row) : undefined;

    for (let column = 0, pixel = row * width; column < width; column++, pixel++) {
      const height = heights[column];
      if (words?.[column] === HOLE) addToRuns(holes, pixel);
      if (Number.isNaN(height)) addToRuns(gaps, pixel);

      const decoded = Math.fround(heightOfSample(scale, clampedSample(scale, height)));
      const difference = Math.abs((bounds ? decoded : roundHalfAway(decoded)) - height);
      if (difference > error) {
        error = difference;
        worst = pixel;
      }
    }
  }

  const x = cornerOfColumn(rect, worst % width) * cellWidth;
  const z = cornerOfRow(rect, Math.floor(worst / width)) * cellLength;
  return { error, errorAt: error > 0 ? { x, z } : undefined, holes, gaps };
}

/** The range holds every height, so this limits only float32's rounding, which the survey counts. */
function clampedSample(scale: SampleScale, height: number): number {
  return Math.max(0, Math.min(scale.top, sampleOfHeight(scale, height)));
}

function* sampleRows(terrain: Terrain, rect: Rect, scale: SampleScale, progress?: Progress) {
  const length = lengthOf(rect);

  for (let row = 0; row < length; row++) {
    yield samplesOf(readMapRow(terrain, 'heights', rect, row), scale);
    if (row % 64 === 63 || row === length - 1) progress?.((row + 1) / length);
  }
}

function samplesOf(heights: Float32Array, scale: SampleScale): Uint16Array {
  const samples = new Uint16Array(heights.length);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = clampedSample(scale, heights[index]);
  }
  return samples;
}
