import { MAX_HEIGHT } from '#core/limits.ts';
import type { Quantity } from '#core/options/schema.ts';

export const HEIGHT: Quantity = { unit: 'length', min: -MAX_HEIGHT, max: MAX_HEIGHT };
