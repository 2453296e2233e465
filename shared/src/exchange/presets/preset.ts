import type { Pair } from '../../base/options/schema.ts';
import { formatAwNotation } from '../../base/space/position.ts';
import { formatMetres } from '../../base/space/units.ts';
import type { Point, Vector } from '../../base/space/vector.ts';
import type { Output, RasterFacts } from '../../formats/common/report.ts';
import type { FormatId } from '../../formats/format-list.ts';
import { activeOffset, type World } from '../../world/world.ts';
import type { InstanceSpace } from './instance-space.ts';
import { layOut, type Layout, type Sizing } from './layout.ts';

/** A field on the other side, and what to type into it. */
export type Setting = readonly [label: string, value: string];

/** What was written. With tiles, it describes the first. */
export interface WrittenMap {
  readonly name: string;
  readonly format: FormatId;
  /** Samples across and down. */
  readonly size: Pair;
  /** Centimetres. */
  readonly cell: Pair;
  readonly edges: { readonly west: number; readonly south: number; readonly north: number };
  /** The stored heights of the lowest and highest possible sample, in a format that has a range. */
  readonly range: Pair;
  /** The elevation offset that counts. */
  readonly offset: number;
  readonly layout: Layout;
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
  readonly whyNoTiles?: string;
  readonly hasMaskPerSample?: boolean;
  /** How it takes the materials' weights: as the splat maps, a grey map for each, or a control map. */
  readonly weights?: 'alphamaps' | 'grey' | 'control';
  /** The mesh file that it imports, and whether +x must be east and +z south there to match the terrain. */
  readonly waterMesh?: { readonly format?: 'glb' | 'obj'; readonly isTurned?: boolean };
  readonly instances: InstanceSpace;
  readonly tileSuffix?: (column: number, row: number) => string;

  /** What is left of a 16-bit sample once the engine has stored it, where that is less than all. */
  readonly keptSample?: (sample: number) => number;

  /** Each throws an InputError if the engine cannot hold this ground. They run before any resampling. */
  checkSize?(layout: Layout): void;
  checkHeights?(layout: Layout, world: World): void;
  /** Throws an InputError for a number that the engine would not take. */
  settings(map: WrittenMap, world: World): Setting[];
  /** Where the engine's origin lies in world space, if that need not be at ours. */
  origin?(layout: Layout): Point;
  /** A point, measured from the engine's origin along our axes, as the engine's X, Y and Z. */
  locate(point: Vector): string;
}

/** Where an export of the whole terrain puts the engine's origin. */
function originIn(preset: Preset, world: World): Point {
  return preset.origin?.(layOut(world.terrain, {}, preset)) ?? { x: 0, z: 0 };
}

/** A point in world space in an engine's terms. `origin` is an export's, or else the whole terrain's. */
export function positionIn(preset: Preset, world: World, point: Vector, origin?: Point): string {
  const { x, z } = origin ?? originIn(preset, world);
  return preset.locate({ x: point.x - x, y: point.y, z: point.z - z });
}

export const originSetting = (origin: Point): Setting => [
  'Its origin is our',
  formatAwNotation(origin),
];

/** The first of those whose distance is least. */
export function nearestOf<T>(choices: readonly T[], distance: (choice: T) => number): T {
  return choices.reduce((best, choice) => (distance(choice) < distance(best) ? choice : best));
}

const NO_RASTER: RasterFacts = { size: [0, 0], cell: [0, 0], corner: [0, 0] };

export function sheetOf(
  { files, raster = NO_RASTER }: Output,
  format: FormatId,
  layout: Layout,
  world: World,
): WrittenMap {
  const { size, cell, corner, range = [0, 0] } = raster;
  const edges = {
    west: (corner[0] + size[0] - 1) * cell[0],
    south: corner[1] * cell[1],
    north: (corner[1] + size[1] - 1) * cell[1],
  };
  return {
    name: files[0].name,
    format,
    size,
    cell,
    edges,
    range,
    offset: activeOffset(world),
    layout,
  };
}

export function xyz(values: readonly number[], format: (value: number) => string = formatMetres) {
  return values
    .map((value, axis) => `${'XYZ'[axis]} ${Number.isNaN(value) ? 'none' : format(value)}`)
    .join(', ');
}
