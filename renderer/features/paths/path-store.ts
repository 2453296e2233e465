/** The path that is being drawn. Until it is applied, it is only a preview. */
import { withDefaults, type Schema } from '#core/base/options/schema.ts';
import { visitsOf } from '#core/features/paths/lay-path.ts';
import { leastPoints, type Path, type PathPoint } from '#core/features/paths/path.ts';
import { PATH_KIND_IDS, type PathKind } from '#core/features/paths/path-kinds.ts';
import type { Operation } from '#core/catalog/operations.ts';
import { MATERIAL_SLOTS } from '#core/terrain/material-mix.ts';
import { findMaterial, patternNamed } from '#core/world/material.ts';
import type { World } from '#core/world/world.ts';
import { committedWorld, useDocument, worldAfter } from '../../document/document-store.ts';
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
import { stepFor, useLiveChoice } from '../../document/live-choice-store.ts';
import { isHeavy } from '../../document/step-cost.ts';
import { applyInWorker } from '../../document/perform.ts';
import { MOST_VISITS_IN_RENDERER } from '../../document/worker-preview.ts';
import { LatestRequest, outcomeOf, type Outcome } from '../../platform/latest-request.ts';
import { defineDrawnStore, perEditor } from '../../platform/store.ts';
import { openedLayer } from './open-path-store.ts';
import { isInHand, optionsOf, useTools } from '../../viewport/tools/tool-store.ts';

export const PATH_FORM = {
  form: {
    kind: 'choice',
    label: 'Kind',
    help: 'What to lay along the points',
    choices: PATH_KIND_IDS,
    default: 'road',
  },
} as const satisfies Schema;

/** What laying a path would make. */
export interface LaidPath {
  readonly world: World;
  readonly path: Path;
  readonly step: Operation;
}

interface PathState extends DraftPoints<PathPoint> {
  /** What each kind lays, where that was chosen. Null is nothing. */
  readonly materials: Readonly<Partial<Record<PathKind, string | null>>>;
  /** Only while the tool is in hand and there are points enough. */
  readonly outcome: Outcome<LaidPath> | null;
  /** A worker has a large path in hand, and until it answers the outcome is an earlier draft's. */
  readonly isBehind: boolean;
}

export const usePath = defineDrawnStore<PathState>({
  ...NO_POINTS,
  materials: {},
  outcome: null,
  isBehind: false,
});

export const pathForm = (state = useTools.getState()) =>
  withDefaults(PATH_FORM, state.ownOptions.path).form;

/** While a laid path is open, the draft waits unseen, as it does with another tool in hand. */
export const isDrawing = () => isInHand('path') && !openedLayer();

export const isDraftWhole = () => usePath.getState().points.length >= leastPoints(pathForm());

/** Until another is chosen, a road is of `road`, which a bounded world with materials gains. */
export function draftMaterial(): string | undefined {
  const form = pathForm();
  const { materials, terrain } = committedWorld();
  const chosen = usePath.getState().materials[form];
  if (chosen) return findMaterial(materials, chosen)?.name ?? patternNamed(chosen);
  if (chosen === null || form !== 'road') return undefined;

  const mayGain = terrain.grid.bounds && materials.length > 0 && materials.length < MATERIAL_SLOTS;
  return findMaterial(materials, 'road')?.name ?? (mayGain ? 'road' : undefined);
}

export const chooseMaterial = (name: string | undefined) =>
  usePath.setState(({ materials }) => ({
    materials: { ...materials, [pathForm()]: name ?? null },
  }));

export function draftPath(): Path {
  const form = pathForm();
  const material = draftMaterial();
  const path = { form, options: optionsOf(form), points: usePath.getState().points };
  return material ? { ...path, material } : path;
}

export const setPoints = (points: readonly PathPoint[], current: number) =>
  usePath.setState({ points, current });

export const restoreDraft = (draft: Omit<PathState, 'outcome' | 'isBehind'>) =>
  usePath.setState(draft);

const latest = perEditor(() => new LatestRequest());

/** What the present outcome was, or is being, worked out from. */
const asked = perEditor(() => ({ inputs: [] as readonly unknown[] }));

function setOutcome(outcome: Outcome<LaidPath> | null, isBehind = false): void {
  if (!isBehind) latest().stop();
  usePath.setState({ outcome, isBehind });
}

function workOut(base: World, path: Path): void {
  const step = stepFor({ kind: 'path', ...path });
  if (visitsOf(base.terrain.grid, path) <= MOST_VISITS_IN_RENDERER && !isHeavy(step)) {
    return setOutcome(outcomeOf(() => ({ world: worldAfter(step), path, step })));
  }

  const { inputs } = asked();
  usePath.setState({ isBehind: true });
  const label = 'Previewing the path';
  latest().queue(
    async (signal) => ({ world: await applyInWorker(base, step, { label, signal }), path, step }),
    (outcome) => setOutcome(outcome, inputs !== asked().inputs),
  );
}

export function keepOutcome(): void {
  const { ownOptions } = useTools.getState();
  const { points, materials } = usePath.getState();
  const base = committedWorld();
  const next =
    isDrawing() && isDraftWhole()
      ? [
          base,
          points,
          materials,
          ownOptions,
          useDocument.getState().selectedLayer,
          useLiveChoice.getState().path,
        ]
      : [];
  const { inputs } = asked();

  if (next.length !== inputs.length || next.some((input, index) => input !== inputs[index])) {
    const isOtherWorld = next[0] !== inputs[0];
    asked().inputs = next;
    // An earlier draft may stay on show for a while, but never over another revision.
    if (isOtherWorld) setOutcome(null);
    if (next.length > 0) workOut(base, draftPath());
  }
}

export const discardPath = () => usePath.setState(NO_POINTS);

export const recordPoints = (before: Points<PathPoint>) =>
  usePath.setState((draft) => withStepFrom(before, draft));

export const canUndoPoint = () => isDrawing() && canUndoIn(usePath.getState());
export const canRedoPoint = () => isDrawing() && canRedoIn(usePath.getState());

export const undoPoint = () => usePath.setState(undone);
export const redoPoint = () => usePath.setState(redone);
