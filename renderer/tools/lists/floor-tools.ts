import { structureTool } from '../structures/structure-tool.ts';
import type { ListedTool } from '../tool.ts';

export const FLOOR_TOOLS: Record<'structures', ListedTool> = {
  structures: structureTool,
};
