import { BrushBar } from './brush-bar.tsx';
import { LevelBar } from './level-bar.tsx';
import type { ToolBars } from './tool-bar-list.ts';

export const SCULPT_BARS: ToolBars = {
  raise: [BrushBar],
  smooth: [BrushBar],
  flatten: [BrushBar, LevelBar],
};
