import { MAX_CELL_SIZE } from '../../limits.ts';
import type { Schema, Values } from '../../options/schema.ts';
import type { Rect } from '../../space/rect.ts';
import type { Block } from '../../terrain/block.ts';
import type { TerrainEdit } from '../terrain-edit.ts';

/** The options that every brush has. */
export const BRUSH_OPTIONS = {
  size: {
    kind: 'number',
    label: 'Size',
    help: 'The diameter of the brush',
    unit: 'length',
    min: 0.1,
    max: 100 * MAX_CELL_SIZE,
    default: 12_000,
  },
  strength: {
    kind: 'number',
    label: 'Strength',
    help: 'How much each dab does',
    unit: 'fraction',
    min: 0.001,
    max: 1,
    default: 0.5,
  },
  falloff: {
    kind: 'number',
    label: 'Falloff',
    help: 'The share of the radius over which the brush fades out',
    unit: 'fraction',
    min: 0,
    max: 1,
    default: 1,
  },
} as const satisfies Schema;

export type BrushValues = Values<typeof BRUSH_OPTIONS>;

/** One touch of a brush. */
export interface Dab {
  /** The edit, for a brush that needs to read more than `heights`. */
  readonly edit: TerrainEdit;
  readonly rect: Rect;
  /** The heights in `rect`, to change in place. A gap is NaN, and arithmetic keeps it one. */
  readonly heights: Block['values'];
  /** 0..1 for each corner in `rect`: the falloff times the strength. */
  readonly weights: Float32Array;
  /** Centimetres. */
  readonly radius: number;
  readonly inverted: boolean;
  /** The height that the stroke works towards, in centimetres. */
  readonly level: number;
}

export interface Brush<S extends Schema = Schema> {
  readonly label: string;
  /** What the step is called when the brush is inverted. */
  readonly invertedLabel: string;
  readonly help: string;
  /** Its options beyond BRUSH_OPTIONS. */
  readonly options: S;
  apply(dab: Dab, options: Values<S>): void;
}
