import type { World } from '../world/world.ts';
import { BASIC_OPERATIONS } from './operations/basic.ts';
import { FLOOR_OPERATIONS } from './operations/floors.ts';
import type { OperationKind } from './operations/kind.ts';
import { MERGE_OPERATIONS } from './operations/merge.ts';
import { RESHAPE_OPERATIONS } from './operations/reshape.ts';
import { SCULPT_OPERATIONS } from './operations/sculpt.ts';
import { SELECT_OPERATIONS } from './operations/select.ts';

export const OPERATIONS = {
  ...BASIC_OPERATIONS,
  ...SCULPT_OPERATIONS,
  ...SELECT_OPERATIONS,
  ...RESHAPE_OPERATIONS,
  ...MERGE_OPERATIONS,
  ...FLOOR_OPERATIONS,
};

type Kinds = typeof OPERATIONS;

/** One undo step as plain data. Applied to the same world, it gives the same bytes. */
export type Operation = {
  [Kind in keyof Kinds]: { readonly kind: Kind } & Parameters<Kinds[Kind]['apply']>[1];
}[keyof Kinds];

/** The next revision, or `world` itself when nothing changed. */
export function applyOperation(
  world: World,
  operation: Operation,
  progress: (fraction: number) => void = () => undefined,
): World {
  const kind: OperationKind<unknown> = OPERATIONS[operation.kind];
  return kind.apply(world, operation, progress);
}
