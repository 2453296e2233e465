import { Crosshair, Equal, Move3d, Mountain, Waves, type LucideIcon } from 'lucide-react';
import { BRUSHES, type BrushId } from '#core/edit/brushes/index.ts';
import { useTools, type ToolId } from '../state/tool-settings.ts';
import { brushTool } from './brush-tool.ts';
import { cornerTool } from './corner-tool.ts';
import { inspectTool } from './inspect-tool.ts';
import type { Tool } from './tool.ts';

export interface ListedTool extends Tool {
  readonly icon: LucideIcon;
  /** W, A, S, D, Q and E fly, so no tool may take them. */
  readonly key: string;
}

/** In the order of the rail. */
export const TOOLS: Record<ToolId, ListedTool> = {
  inspect: { ...inspectTool, icon: Crosshair, key: 'V' },
  corners: { ...cornerTool, icon: Move3d, key: 'C' },
  raise: { ...brushTool('raise'), icon: Mountain, key: 'R' },
  smooth: { ...brushTool('smooth'), icon: Waves, key: 'M' },
  flatten: { ...brushTool('flatten'), icon: Equal, key: 'L' },
};

export const TOOL_IDS = Object.keys(TOOLS) as ToolId[];

export const activeTool = (state = useTools.getState()) => TOOLS[state.tool];

export const isBrush = (id: ToolId): id is BrushId => id in BRUSHES;
