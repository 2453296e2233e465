import { InputError } from '../errors.ts';
import { withDefaults, type Value } from '../options/schema.ts';
import { areaOf, intersect, isEmpty, type Rect } from '../space/rect.ts';
import { formatMetres, grouped } from '../space/units.ts';
import type { Point } from '../space/vector.ts';
import { settableCorners, type Grid } from '../terrain/grid.ts';
import { BRUSH_OPTIONS, type Brush, type BrushValues } from './brushes/brush.ts';
import { BRUSHES, type BrushId } from './brushes/index.ts';
import type { TerrainEdit } from './terrain-edit.ts';

/** What stays the same through a stroke. */
export interface StrokeStyle {
  readonly brush: BrushId;
  readonly options: Readonly<Record<string, Value>>;
  readonly inverted: boolean;
  /** The height that the stroke works towards, in centimetres. */
  readonly level: number;
}

/** The widest brush, in cells. */
export const MAX_BRUSH_CELLS = 2048;

const SPACING_PER_RADIUS = 0.25;

/** Centimetres. Never so small that a dab could fall between corners and move none. */
export function brushRadius(grid: Grid, size: number): number {
  return Math.max(size / 2, 0.6 * Math.hypot(grid.cellWidth, grid.cellLength));
}

/** The distance between a stroke's dabs, in centimetres. */
export function dabSpacing(grid: Grid, { options }: StrokeStyle): number {
  return brushRadius(grid, withDefaults(BRUSH_OPTIONS, options).size) * SPACING_PER_RADIUS;
}

export function applyDab(edit: TerrainEdit, style: StrokeStyle, centre: Point): void {
  const { grid } = edit;
  const common = withDefaults(BRUSH_OPTIONS, style.options);
  const radius = brushRadius(grid, common.size);
  if (common.size > MAX_BRUSH_CELLS * Math.min(grid.cellWidth, grid.cellLength)) {
    throw new InputError(
      `a brush of ${formatMetres(common.size)} m is past the limit of ${grouped(MAX_BRUSH_CELLS)} cells`,
    );
  }

  const rect = intersect(settableCorners(grid), {
    x0: Math.ceil((centre.x - radius) / grid.cellWidth),
    z0: Math.ceil((centre.z - radius) / grid.cellLength),
    x1: Math.floor((centre.x + radius) / grid.cellWidth) + 1,
    z1: Math.floor((centre.z + radius) / grid.cellLength) + 1,
  });
  if (isEmpty(rect)) return;

  const block = edit.read('heights', rect);
  const weights = weigh(grid, rect, centre, radius, common);
  const brush: Brush = BRUSHES[style.brush];
  const { inverted, level } = style;

  brush.apply(
    { edit, rect, heights: block.values, weights, radius, inverted, level },
    withDefaults(brush.options, style.options),
  );
  edit.write('heights', block);
}

function weigh(grid: Grid, rect: Rect, centre: Point, radius: number, values: BrushValues) {
  const { strength, falloff } = values;
  const weights = new Float32Array(areaOf(rect));

  for (let cz = rect.z0, index = 0; cz < rect.z1; cz++) {
    const dz = (cz * grid.cellLength - centre.z) / radius;

    for (let cx = rect.x0; cx < rect.x1; cx++, index++) {
      const dx = (cx * grid.cellWidth - centre.x) / radius;
      const inside = 1 - Math.sqrt(dx * dx + dz * dz);
      if (inside <= 0) continue;

      const ramp = inside < falloff ? inside / falloff : 1;
      weights[index] = strength * ramp * ramp * (3 - 2 * ramp);
    }
  }
  return weights;
}
