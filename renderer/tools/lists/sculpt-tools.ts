import { Equal, Mountain, Waves } from 'lucide-react';
import type { BrushId } from '#core/edit/brushes/index.ts';
import { brushTool } from '../brush-tool.ts';
import type { ListedTool } from '../tool.ts';

export const SCULPT_TOOLS: Record<BrushId, ListedTool> = {
  raise: { ...brushTool('raise'), icon: Mountain, key: 'R' },
  smooth: { ...brushTool('smooth'), icon: Waves, key: 'M' },
  flatten: { ...brushTool('flatten'), icon: Equal, key: 'L' },
};
