import { InputError, messageOf } from '#core/base/errors.ts';
import type { EditTarget } from '#core/stack/layers/layer-edit.ts';
import { notify } from '../platform/status-store.ts';
import { perEditor } from '../platform/store.ts';
import { showError } from '../ui/attempt.ts';
import type { Pixel } from '../ui/pixel.ts';
import { editTarget } from './document-store.ts';
import { Preview } from './preview.ts';

export interface PointerInput extends Pixel {
  readonly shift: boolean;
  /** Ctrl, or Cmd on macOS. */
  readonly mod: boolean;
  /** 0..1 from a pen. Anything else has none. */
  readonly pressure?: number;
  /** Milliseconds, from the event itself. */
  readonly time: number;
}

/** What happens between a press and its release. It either finishes or is cancelled. */
export interface Gesture {
  move(pointer: PointerInput): void;
  /** Called once a frame: the place to show a preview, however many moves arrived. */
  frame?(time: number, preview: Preview): void;
  finish(time: number): void;
  /** The world needs no repair, since a gesture only ever changes the preview. */
  cancel?(): void;
}

interface GestureState {
  active?: Gesture;
  /** The layer that it began in. */
  target?: EditTarget;
  frameTime: number;
}

const state = perEditor<GestureState>(() => ({ frameTime: 0 }));

const preview = new Preview({ finish: () => finishGesture(state().frameTime) });

/** A layer that is locked, say, refuses every stroke, which is no cause for a dialog each time. */
function showRefusedEdit(error: unknown): void {
  if (error instanceof InputError && editTarget() !== undefined) {
    notify(`The edit was not made: ${messageOf(error)}`);
  } else {
    showError('The edit was not made', error);
  }
}

/** An edit that fails, at a limit say, is rolled back whole. */
function guarded(step: () => void): void {
  // Its work would lie in one layer, and its step would name another.
  if (state().active && state().target !== editTarget()) cancelGesture();
  try {
    step();
  } catch (error) {
    cancelGesture();
    showRefusedEdit(error);
  }
}

export const isGestureActive = () => state().active !== undefined;

export function startGesture(begin: () => Gesture | undefined): void {
  cancelGesture();
  guarded(() => (state().active = begin()));
  state().target = editTarget();
  if (state().active) preview.show(null);
}

export function moveGesture(pointer: PointerInput): void {
  guarded(() => state().active?.move(pointer));
}

export function frameGesture(time: number): void {
  state().frameTime = time;
  guarded(() => state().active?.frame?.(time, preview));
}

export function finishGesture(time: number): void {
  guarded(() => state().active?.finish(time));
  state().active = undefined;
  preview.end();
}

export function cancelGesture(): void {
  state().active?.cancel?.();
  state().active = undefined;
  preview.end();
}
