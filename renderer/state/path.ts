/** The path that is being drawn. Until it is applied, it is only a preview. */
import { create } from 'zustand';
import { applyOperation } from '#core/edit/operation.ts';
import type { Station } from '#core/edit/paths/centre-line.ts';
import { stationsOf, type Path } from '#core/edit/paths/lay-path.ts';
import { InputError } from '#core/errors.ts';
import { withDefaults } from '#core/options/schema.ts';
import type { Point } from '#core/space/vector.ts';
import type { World } from '#core/world/world.ts';
import { committedWorld, showPreview, useDocument } from './document.ts';
import { PATH_FORM } from './tool-options.ts';
import { optionsOf, useTools } from './tool-settings.ts';

/** What laying the path would do, or why it cannot be done. */
export type Outcome =
  { readonly world: World; readonly stations: readonly Station[] } | { readonly problem: string };

interface PathState {
  readonly points: readonly Point[];
  /** The point that was last added or held. */
  readonly current: number;
  readonly isDragging: boolean;
  /** Only while the tool is in hand and there are two points or more. */
  readonly outcome: Outcome | null;
}

export const usePath = create<PathState>(() => ({
  points: [],
  current: 0,
  isDragging: false,
  outcome: null,
}));

export const pathForm = (state = useTools.getState()) =>
  withDefaults(PATH_FORM, state.ownOptions.path).form;

export function draftPath(): Path {
  const form = pathForm();
  return { form, options: optionsOf(form), points: usePath.getState().points };
}

function outcomeOf(base: World, path: Path): Outcome {
  try {
    const world = applyOperation(base, { kind: 'path', ...path });
    return { world, stations: stationsOf(base.terrain, path) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

/** A path with more stations would make a drag stutter, so its preview waits for the release. */
const MOST_LIVE_STATIONS = 1000;

/** What the present outcome was worked out from. */
let inputs: readonly unknown[] = [];

function keepPreview(): void {
  const { tool, ownOptions } = useTools.getState();
  const { points, isDragging, outcome: old } = usePath.getState();
  const next = tool === 'path' && points.length > 1 ? [committedWorld(), points, ownOptions] : [];

  const isStale =
    next.length !== inputs.length || next.some((input, index) => input !== inputs[index]);
  const waits = isDragging && old && 'world' in old && old.stations.length > MOST_LIVE_STATIONS;

  if (isStale && !waits) {
    inputs = next;
    usePath.setState({
      outcome: next.length > 0 ? outcomeOf(committedWorld(), draftPath()) : null,
    });
    if (old && 'world' in old && useDocument.getState().preview === old.world) showPreview(null);
  }

  // Every gesture begins by clearing the preview, and a dialog may show one of its own for a while.
  const { outcome } = usePath.getState();
  if (outcome && 'world' in outcome && !useDocument.getState().preview) showPreview(outcome.world);
}

useDocument.subscribe((now, old) => now.id !== old.id && usePath.setState({ points: [] }));
[useDocument, useTools, usePath].forEach((store) => store.subscribe(keepPreview));
