import * as z from 'zod/mini';
import { applyFilter, filterNamed } from '../../filters/filter-list.ts';
import { withDefaults, type Choices, type Schema, type Value } from '../../options/schema.ts';
import { operationKind } from './kind.ts';

const value = z.union([
  z.number(),
  z.string(),
  z.boolean(),
  z.readonly(z.tuple([z.number(), z.number()])),
]);

export const RESHAPE_OPERATIONS = {
  filter: operationKind(
    z.object({ name: z.string(), options: z.record(z.string(), value) }),
    (world, { name, options }, progress) => applyFilter(world, name, options, progress),
  ),
};

/** Spells out the defaults, so that a recipe outlives any change to them. */
export function filterOperation(name: string, choices: Choices<Schema>) {
  const values = Object.entries<Value | undefined>(
    withDefaults(filterNamed(name).options, choices),
  );
  const given = values.filter((entry): entry is [string, Value] => entry[1] !== undefined);
  return { kind: 'filter', name, options: Object.fromEntries(given) } as const;
}
