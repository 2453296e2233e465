import * as z from 'zod/mini';
import { wholeBetween } from '../../base/json.ts';
import type { GeoPlace } from '../../world/geo-place.ts';

/** GeoTIFF counts its keys' text in 16 bits. */
export const LONGEST_SYSTEM_TEXT = 30_000;

const number = z.number();
const text = z.string().check(z.maxLength(LONGEST_SYSTEM_TEXT));
const factor = number.check(z.refine((value) => Math.abs(value) > 1e-9 && Math.abs(value) < 1e9));

/** A place as it is stored. */
export const PLACE: z.ZodMiniType<GeoPlace> = z.object({
  system: z.object({
    name: text,
    epsg: z.optional(wholeBetween(1, 1e9)),
    definition: z.nullable(text),
    datum: z.optional(
      z.object({
        code: text,
        shift: z.optional(
          z.array(number).check(z.refine(({ length }) => length === 3 || length === 7)),
        ),
      }),
    ),
    isGeographic: z.boolean(),
    unit: factor,
    heightUnit: z.optional(factor),
    keys: z.optional(
      z.record(z.string().check(z.regex(/^\d{1,5}$/)), z.union([number, text, z.array(number)])),
    ),
    prj: z.optional(text),
  }),
  transform: z
    .tuple([number, number, number, number, number, number])
    .check(z.refine(([, a, b, , c, d]) => a * d !== b * c)),
  heightUnit: factor,
});
