import { withDefaults, type Schema } from '../options/schema.ts';
import { isEmpty } from '../space/rect.ts';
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

export function applyDab(edit: TerrainEdit, style: StrokeStyle, touch: Touch): void {
  const options = withDefaults(optionsOfBrush(style.brush), style.options);
  const { rect, weights } = footprintOf(edit.base, options, touch);
  if (isEmpty(rect)) return;

  const block = edit.read('heights', rect);
  const brush: Brush = BRUSHES[style.brush];
  const radius = brushRadius(edit.grid, options.size);
  const { inverted, level } = style;

  brush.apply({ edit, rect, heights: block.values, weights, radius, inverted, level }, options);
  edit.write('heights', block);
}
