import type { FormatId } from '../../formats/format-list.ts';
import type { Output, RasterFacts } from '../../formats/report.ts';
import type { Pair } from '../../options/schema.ts';
import { formatMetres } from '../../space/units.ts';
import type { Vector } from '../../space/vector.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { World } from '../../world/world.ts';
import type { Sizing } from '../layout.ts';

/** A field on the other side, and what to type into it. */
export type Setting = readonly [label: string, value: string];

/** What was written. With tiles, it describes the first. */
export interface Sheet {
  readonly name: string;
  /** Samples across and down. */
  readonly size: Pair;
  /** Centimetres. */
  readonly cell: Pair;
  readonly edges: { readonly west: number; readonly south: number; readonly north: number };
  /** The stored heights of the lowest and highest possible sample, in a format that has a range. */
  readonly range: Pair;
  /** The elevation offset that counts. */
  readonly offset: number;
}

export interface Preset extends Sizing {
  readonly name: string;
  /** The formats that the engine reads, the preferred one first. */
  readonly formats: readonly FormatId[];
  /** Where the file goes in, on the other side. */
  readonly destination: string;
  /** How its axes, origin and units map to ours. */
  readonly axes: string;
  /** What could not be checked in the engine itself. */
  readonly unconfirmed: string;

  /** We could not confirm how it splits a cell, so the report takes the worse of the two ways. */
  readonly hasUnknownDiagonal?: boolean;
  readonly needsSquareCells?: boolean;
  readonly hasMaskPerSample?: boolean;
  readonly tileSuffix?: (column: number, row: number) => string;

  /** Throws an InputError if the engine's own grid cannot hold this terrain. */
  checkFits?(terrain: Terrain): void;
  /** Why the engine may not take the settings as they stand. */
  caveat?(sheet: Sheet): string | undefined;
  settings(sheet: Sheet, world: World): Setting[];
  /** A point in world space as the engine's X, Y and Z, once the whole terrain is exported. */
  locate(point: Vector, world: World): string;
}

const NO_RASTER: RasterFacts = { size: [0, 0], cell: [0, 0], corner: [0, 0] };

export function sheetOf({ files, raster = NO_RASTER }: Output, offset: number): Sheet {
  const { size, cell, corner, range = [0, 0] } = raster;
  const edges = {
    west: (corner[0] + size[0] - 1) * cell[0],
    south: corner[1] * cell[1],
    north: (corner[1] + size[1] - 1) * cell[1],
  };
  return { name: files[0].name, size, cell, edges, range, offset };
}

export function xyz(values: readonly number[], format: (value: number) => string = formatMetres) {
  return values
    .map((value, axis) => `${'XYZ'[axis]} ${Number.isNaN(value) ? 'none' : format(value)}`)
    .join(', ');
}
