import * as z from 'zod/mini';
import { editTerrain } from '../apply-edit.ts';
import { BRUSHES, type BrushId } from '../brushes/index.ts';
import { applyDab } from '../stroke.ts';
import { operationKind } from './kind.ts';

const value = z.union([
  z.number(),
  z.string(),
  z.boolean(),
  z.readonly(z.tuple([z.number(), z.number()])),
]);

const style = z.object({
  brush: z.enum(Object.keys(BRUSHES) as BrushId[]),
  options: z.record(z.string(), value),
  inverted: z.boolean(),
  level: z.number(),
});

export const SCULPT_OPERATIONS = {
  stroke: operationKind(
    z.object({ style, dabs: z.readonly(z.array(z.object({ x: z.number(), z: z.number() }))) }),
    (world, { style, dabs }) =>
      editTerrain(world, (edit) => dabs.forEach((dab) => applyDab(edit, style, dab))),
  ),
};
