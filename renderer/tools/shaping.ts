import { applyOperation, type Operation } from '#core/edit/operation.ts';
import type { Point } from '#core/space/vector.ts';
import { setCursor } from '../state/cursor.ts';
import { committedWorld, perform, showPreview } from '../state/document.ts';
import { useView } from '../state/view.ts';
import type { Pixel } from '../viewport/camera.ts';
import { groundUnder, printable, withoutHoles } from '../viewport/picking.ts';
import type { Gesture, PointerInput } from './gesture.ts';

/** The place under a pixel on the ground as it is without any preview, holes or no holes. */
export function placeUnder(pixel: Pixel): Point | undefined {
  const world = withoutHoles(committedWorld());
  const ground = groundUnder(world, useView.getState(), pixel);
  return ground && printable(world.terrain.grid, ground);
}

/**
 * A drag that shapes one operation, which is previewed whole and done on release. `reshape` gives
 * the operation for each move, or nothing to leave it as it was.
 */
export function shaping(
  label: string,
  first: Operation,
  reshape: (pointer: PointerInput) => Operation | undefined,
): Gesture {
  let operation = first;
  let shown: Operation | undefined;

  return {
    move(pointer) {
      operation = reshape(pointer) ?? operation;
    },
    frame() {
      if (shown !== operation) showPreview(applyOperation(committedWorld(), (shown = operation)));
    },
    finish: () => perform(label, operation),
  };
}

/** Like `placeUnder`, and the cursor follows. */
export function pointAt(pixel: Pixel): Point | undefined {
  const place = placeUnder(pixel);
  if (place) setCursor(place);
  return place;
}
