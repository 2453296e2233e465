/** The points of a shape that is being drawn, which Undo and Redo step through before it is applied. */
import { useDocument } from './document-store.ts';

export interface Points<P> {
  readonly points: readonly P[];
  /** The point that was last added or held. */
  readonly current: number;
}

/** The points as they were, or would be again, on the other side of one change to them. */
interface PointsStep<P> extends Points<P> {
  /** How many of the world's own steps came before the change, which orders it among them. */
  readonly afterSteps: number;
}

export interface DraftPoints<P> extends Points<P> {
  /** What Undo and Redo would bring back, the next last. */
  readonly past: readonly PointsStep<P>[];
  readonly future: readonly PointsStep<P>[];
}

export const NO_POINTS: DraftPoints<never> = { points: [], current: 0, past: [], future: [] };

function stepsDone(): number {
  const { position, forgotten } = useDocument.getState().history;
  return position + forgotten;
}

/** Makes an undo step of whatever has happened to the points since `before`. */
export function withStepFrom<P>(before: Points<P>, draft: DraftPoints<P>): DraftPoints<P> {
  if (draft.points === before.points) return draft;

  const step = { points: before.points, current: before.current, afterSteps: stepsDone() };
  return { ...draft, past: [...draft.past, step], future: [] };
}

/** An edit that was made after the last point is undone before it. */
export const canUndoIn = ({ past }: DraftPoints<unknown>) =>
  (past.at(-1)?.afterSteps ?? -1) >= stepsDone();

export const canRedoIn = ({ future }: DraftPoints<unknown>) =>
  (future.at(-1)?.afterSteps ?? Infinity) <= stepsDone();

function stepped<P>(draft: DraftPoints<P>, from: 'past' | 'future', to: 'past' | 'future') {
  const { points, current, afterSteps } = draft[from][draft[from].length - 1];
  const left = { points: draft.points, current: draft.current, afterSteps };
  return {
    ...draft,
    points,
    current,
    [from]: draft[from].slice(0, -1),
    [to]: [...draft[to], left],
  };
}

export const undone = <P>(draft: DraftPoints<P>): DraftPoints<P> =>
  stepped(draft, 'past', 'future');
export const redone = <P>(draft: DraftPoints<P>): DraftPoints<P> =>
  stepped(draft, 'future', 'past');
