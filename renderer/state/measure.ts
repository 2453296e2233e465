import { create } from 'zustand';
import type { Point } from '#core/space/vector.ts';
import { useDocument } from './document.ts';

interface MeasureState {
  readonly line: readonly [from: Point, to: Point] | null;
  /** One end has been clicked, and the next click places the other. */
  readonly isOpen: boolean;
  /** How far above the ground the line of sight starts and ends, in centimetres. */
  readonly eyeHeight: number;
}

export const useMeasure = create<MeasureState>(() => ({
  line: null,
  isOpen: false,
  eyeHeight: 170,
}));

useDocument.subscribe((now, old) => {
  if (now.id !== old.id) useMeasure.setState({ line: null, isOpen: false });
});
