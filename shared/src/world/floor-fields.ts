/** What files and operations may say about a structure or a layer, besides its model or its heights. */
import * as z from 'zod/mini';
import { between } from '../base/json.ts';
import { MAX_HEIGHT } from '../base/space/limits.ts';
import { SHAPE_KINDS } from '../geometry/shapes.ts';
import { FIRST_STAMP, LAST_STAMP } from './stamp.ts';
import { MAX_REACH, MAX_SCALE, MIN_SHAPE_SIZE } from './structure.ts';

const triple = (min: number, max: number) =>
  z.object({ x: between(min, max), y: between(min, max), z: between(min, max) });

const SHAPE = z.object({
  kind: z.enum(SHAPE_KINDS),
  size: triple(MIN_SHAPE_SIZE, MAX_HEIGHT),
});

export const STAMP = z.int().check(z.gte(FIRST_STAMP), z.lte(LAST_STAMP));

const OFFSET = triple(-MAX_REACH, MAX_REACH);

const TRAITS = z.object({
  name: z.string(),
  heading: z.number(),
  tilt: z.optional(z.number()),
  roll: z.optional(z.number()),
  scale: triple(1 / MAX_SCALE, MAX_SCALE),
  hidden: z.boolean(),
  passable: z.optional(z.boolean()),
  invisible: z.optional(z.boolean()),
  underground: z.boolean(),
});

export const HAND_CHANGES = z.partial(z.extend(TRAITS, { moved: OFFSET }));

export const STRUCTURE_FIELDS = z.extend(TRAITS, {
  id: z.int().check(z.gte(1)),
  position: OFFSET,
  shape: z.nullable(SHAPE),
  layer: z.optional(z.int()),
  byHand: z.optional(HAND_CHANGES),
  stamp: z.optional(STAMP),
});

export const FLOOR_LAYER_FIELDS = z.object({
  id: z.int().check(z.gte(1)),
  name: z.string(),
  tint: z.string().check(z.regex(/^#[0-9a-f]{6}$/i)),
  hidden: z.boolean(),
  layer: z.optional(z.int()),
  byHand: z.optional(z.pick(HAND_CHANGES, { hidden: true })),
});
