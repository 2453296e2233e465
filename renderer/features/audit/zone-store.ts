/** The outline of a keep-out zone, while it is being drawn. */
import type { Point } from '#core/base/space/vector.ts';
import { outlineArea } from '#core/features/audit/outline.ts';
import {
  canRedoIn,
  canUndoIn,
  NO_POINTS,
  redone,
  undone,
  withStepFrom,
  type DraftPoints,
  type Points,
} from '../../document/draft-points.ts';
import { defineDrawnStore } from '../../platform/store.ts';

export const useZoneDraft = defineDrawnStore<DraftPoints<Point>>(NO_POINTS);

export const draftPoints = () => useZoneDraft.getState().points;

export const isDraftWhole = () => draftPoints().length >= 3 && outlineArea(draftPoints()) > 0;

export const setDraftPoints = (points: readonly Point[], current: number) =>
  useZoneDraft.setState({ points, current });

export const recordDraft = (before: Points<Point>) =>
  useZoneDraft.setState((draft) => withStepFrom(before, draft));

export const discardZone = () => useZoneDraft.setState(NO_POINTS);

export function removeDraftPoint(index = useZoneDraft.getState().current): void {
  const before = useZoneDraft.getState();
  setDraftPoints(before.points.toSpliced(index, 1), Math.max(0, index - 1));
  recordDraft(before);
}

const LABEL = 'Zone Point';

export const undoInDraft = () =>
  canUndoIn(useZoneDraft.getState())
    ? { label: LABEL, run: () => useZoneDraft.setState(undone) }
    : undefined;

export const redoInDraft = () =>
  canRedoIn(useZoneDraft.getState())
    ? { label: LABEL, run: () => useZoneDraft.setState(redone) }
    : undefined;
