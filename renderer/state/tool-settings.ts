import { create } from 'zustand';
import { BRUSH_OPTIONS } from '#core/edit/brushes/brush.ts';
import type { Corner } from '#core/edit/corners.ts';
import { withDefaults, type Value } from '#core/options/schema.ts';
import type { ToolId } from '../tools/tool-list.ts';

interface ToolState {
  readonly tool: ToolId;
  /** Size, strength and falloff are shared, so changing brush keeps the ring. */
  readonly brushOptions: Readonly<Record<string, Value>>;
  /** Whether a brush keeps working while the pointer is held still. */
  readonly buildUp: boolean;
  /** The stored height that Flatten works towards; null takes it from where the stroke begins. */
  readonly level: number | null;
  readonly corners: readonly Corner[];
  /** How far a key moves the selected corners, in centimetres. */
  readonly nudge: number;
}

export const useTools = create<ToolState>(() => ({
  tool: 'raise',
  brushOptions: withDefaults(BRUSH_OPTIONS),
  buildUp: false,
  level: null,
  corners: [],
  nudge: 10,
}));

/** The selection outlives a change of tool, but only the corner tool's keys act on it. */
export const hasSelection = (state = useTools.getState()) =>
  state.tool === 'corners' && state.corners.length > 0;

export function setBrushOption(key: string, value: Value): void {
  useTools.setState(({ brushOptions }) => ({ brushOptions: { ...brushOptions, [key]: value } }));
}

export const brushValues = (state = useTools.getState()) =>
  withDefaults(BRUSH_OPTIONS, state.brushOptions);
