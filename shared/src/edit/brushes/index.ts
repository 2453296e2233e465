import type { Brush } from './brush.ts';
import { flatten } from './flatten.ts';
import { raise } from './raise.ts';
import { smooth } from './smooth.ts';

export const BRUSHES = { raise, smooth, flatten } satisfies Record<string, Brush>;

export type BrushId = keyof typeof BRUSHES;
