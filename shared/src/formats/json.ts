import * as z from 'zod/mini';
import { InputError, messageOf } from '../errors.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`it is not JSON (${messageOf(error)})`);
  }
}

/** `data` as the schema's type, or an error that names the first field at fault. */
export function checked<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const result = z.safeParse(schema, data);
  if (result.success) return result.data;

  const field = result.error.issues[0].path.join('.');
  throw new InputError(field ? `${field} is missing or not valid` : 'it is not a JSON object');
}

/** Both ends are allowed. */
export const between = (min: number, max: number) => z.number().check(z.gte(min), z.lte(max));
export const wholeBetween = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));
