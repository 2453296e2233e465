import type { ComponentType } from 'react';
import type { ToolId } from '../../state/tool-settings.ts';
import { isBrush } from '../../tools/tool-list.ts';
import { BrushBar } from './brush-bar.tsx';
import { CornerBar } from './corner-bar.tsx';
import { LevelBar } from './level-bar.tsx';

/** The options that a tool has besides those in its schema. */
const TOOL_BARS: Partial<Record<ToolId, ComponentType>> = {
  corners: CornerBar,
  flatten: LevelBar,
};

export function barsFor(tool: ToolId): ComponentType[] {
  return [isBrush(tool) ? BrushBar : undefined, TOOL_BARS[tool]].filter((bar) => bar !== undefined);
}
