import type { ToolBars } from './tool-bar-list.ts';

export const SELECT_BARS: ToolBars = {};
