import type { ListedTool } from '../tool.ts';

export const SELECT_TOOLS: Record<never, ListedTool> = {};
