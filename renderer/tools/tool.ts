import type { Point } from '#core/space/vector.ts';
import type { Grid } from '#core/terrain/grid.ts';
import type { Gesture, PointerInput } from './gesture.ts';

export interface Tool {
  readonly label: string;
  /** One line for the status bar. */
  readonly help: string;
  /** Moves the cursor from the point under the pointer to the one that the tool would act on. */
  snap?(grid: Grid, point: Point): Point;
  /** The radii of a ring to drape on the ground round the cursor, in centimetres. */
  ring?(): { outer: number; inner: number };
  /** `point` is the ground under the pointer, where there is any. */
  press(pointer: PointerInput, point: Point | undefined): Gesture | undefined;
}
