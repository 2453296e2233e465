import { withDefaults, type Schema } from '../options/schema.ts';
import { isEmpty } from '../space/rect.ts';
import { readInto } from '../terrain/block.ts';
import type { Brush, Chosen } from './brushes/brush.ts';
import { brushRadius, COMMON_OPTIONS, footprintOf } from './brushes/footprint.ts';
import { BRUSHES, type BrushId } from './brushes/index.ts';
import type { Touch } from './path-spacer.ts';
import type { TerrainEdit } from './terrain-edit.ts';

/** What stays the same through a stroke. */
export interface StrokeStyle {
  readonly brush: BrushId;
  readonly options: Chosen;
  readonly inverted: boolean;
  /** The height that the stroke works towards, in centimetres. */
  readonly level: number;
}

export function optionsOfBrush(id: BrushId): Schema & typeof COMMON_OPTIONS {
  const brush: Brush = BRUSHES[id];
  return { ...COMMON_OPTIONS, ...brush.options };
}

/** A stroke's dabs share their arrays: on a wide brush, new ones cost as much as the dab itself. */
const rooms = new WeakMap<TerrainEdit, Float32Array>();

/** Room for a dab's weights, and then its heights. */
function roomFor(edit: TerrainEdit, corners: number): Float32Array {
  let room = rooms.get(edit);
  if (!room || room.length < 2 * corners) rooms.set(edit, (room = new Float32Array(2 * corners)));
  return room.subarray(0, 2 * corners);
}

export function applyDab(edit: TerrainEdit, style: StrokeStyle, touch: Touch): void {
  const options = withDefaults(optionsOfBrush(style.brush), style.options);
  const zeros = (corners: number) => roomFor(edit, corners).subarray(0, corners).fill(0);
  const { rect, weights } = footprintOf(edit.base, options, touch, 'corners', zeros);
  if (isEmpty(rect)) return;

  const values = roomFor(edit, weights.length).subarray(weights.length);
  const block = readInto(edit, 'heights', { rect, values });
  const brush: Brush = BRUSHES[style.brush];
  const radius = brushRadius(edit.grid, options.size);
  const { inverted, level } = style;

  brush.apply({ edit, rect, heights: block.values, weights, radius, inverted, level }, options);
  edit.write('heights', block);
}
