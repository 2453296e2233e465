import type { LucideIcon } from 'lucide-react';
import type { Point } from '#core/space/vector.ts';
import type { Grid } from '#core/terrain/grid.ts';
import type { Painter } from '../viewport/marks/paint.ts';
import type { Gesture, PointerInput } from './gesture.ts';

/** An outline draped on the ground round the cursor. Radii are in centimetres. */
export interface Ring {
  readonly outer: number;
  readonly inner: number;
  /** For a square: its turn in degrees, anticlockwise from above. */
  readonly square?: number;
}

export interface Tool {
  readonly label: string;
  /** One line for the status bar. */
  readonly help: string;
  /** Its work shows only in the cells' textures, so they are drawn while it is in hand. */
  readonly showsTextures?: () => boolean;
  /** The cursor rests on holes too, where the ground would be. */
  readonly picksHoles?: boolean;
  /** Moves the cursor from the point under the pointer to the one that the tool would act on. */
  snap?(grid: Grid, point: Point): Point;
  ring?(): Ring | undefined;
  /** Draws its handles over the scene. */
  readonly paint?: Painter;
  /** `point` is the ground under the pointer, where there is any. */
  press(pointer: PointerInput, point: Point | undefined): Gesture | undefined;
}

export interface ListedTool extends Tool {
  readonly icon: LucideIcon;
  readonly key: string;
}
