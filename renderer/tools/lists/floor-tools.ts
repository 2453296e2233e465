import type { ListedTool } from '../tool.ts';

export const FLOOR_TOOLS: Record<never, ListedTool> = {};
