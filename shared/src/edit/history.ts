import { CHANNELS } from '../terrain/page.ts';
import { channelBytes } from '../terrain/page-store.ts';
import type { World } from '../world/world.ts';
import type { Operation } from './operation.ts';

export interface Step {
  readonly label: string;
  /** What was done, as data that can be stored and applied again. */
  readonly operation: Operation;
  /** The revision that this step made. */
  readonly world: World;
  /** The memory that undoing this step keeps alive. */
  readonly bytes: number;
}

/** An immutable list of revisions. Undo and redo move along it; nothing is ever inverted. */
export interface History {
  /** The oldest revision that undo can reach. */
  readonly origin: World;
  readonly steps: readonly Step[];
  /** How many of the steps are applied. */
  readonly position: number;
}

export const UNDO_BUDGET_BYTES = 512 << 20;

/** A generous figure for the step's record and the sheets that its page table copied. */
const STEP_OVERHEAD_BYTES = 8 << 10;

/** About what one corner or one dab of an operation takes, as an object in a list. */
const LIST_ITEM_BYTES = 72;

export function startHistory(world: World): History {
  return { origin: world, steps: [], position: 0 };
}

export function currentWorld({ origin, steps, position }: History): World {
  return position === 0 ? origin : steps[position - 1].world;
}

/** Adds a step in place of any that were undone, and forgets the oldest past the budget. */
export function record(
  history: History,
  step: Omit<Step, 'bytes'>,
  budget = UNDO_BUDGET_BYTES,
): History {
  const bytes = stepBytes(step.operation) + bytesReplaced(currentWorld(history), step.world);
  const steps = [...history.steps.slice(0, history.position), { ...step, bytes }];

  // The latest step always stays, however large it is.
  let first = steps.length - 1;
  for (let used = bytes; first > 0 && used + steps[first - 1].bytes <= budget; first--) {
    used += steps[first - 1].bytes;
  }

  const origin = first === 0 ? history.origin : steps[first - 1].world;
  return { origin, steps: steps.slice(first), position: steps.length - first };
}

export function undo(history: History): History {
  return { ...history, position: Math.max(0, history.position - 1) };
}

export function redo(history: History): History {
  return { ...history, position: Math.min(history.steps.length, history.position + 1) };
}

function stepBytes(operation: Operation): number {
  const corners = 'corners' in operation ? operation.corners.length : 0;
  const dabs = 'dabs' in operation ? operation.dabs.length : 0;
  return STEP_OVERHEAD_BYTES + (corners + dabs) * LIST_ITEM_BYTES;
}

function bytesReplaced(from: World, to: World): number {
  let bytes = 0;
  for (const { before, after } of to.terrain.pages.changesFrom(from.terrain.pages)) {
    for (const channel of CHANNELS) {
      const old = before?.[channel];
      if (typeof old === 'object' && old !== after?.[channel]) bytes += channelBytes(channel);
    }
  }
  return bytes;
}
