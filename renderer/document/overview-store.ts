/**
 * The coarse picture of a large world that is still being read. It is only drawn and flown over:
 * the document stays the world that was open, so nothing can measure, edit or write an overview.
 */
import { useDeferredValue } from 'react';
import type { World } from '#core/world/world.ts';
import { isWorldBusy, notify } from '../platform/status-store.ts';
import { defineDrawnStore } from '../platform/store.ts';
import { committedWorld, shownWorld } from './document-store.ts';

export interface Overview {
  /** The file's. */
  readonly name: string;
  readonly world: World;
  /** Its whole world is about to be the open one. */
  readonly isComplete?: boolean;
}

export const useOverview = defineDrawnStore<{ readonly shown: Overview | null }>({ shown: null });

export const shownOverview = () => useOverview.getState().shown;

/** The file's name. It lingers, so that the panels are built bit by bit once the world is in. */
export function useLoading(): string | undefined {
  const name = useOverview(({ shown }) => shown?.name);
  const earlier = useDeferredValue(name);
  return name ?? earlier;
}

/** The view waits for a job, unless there is an overview to move round. */
export const isStageHeld = () => isWorldBusy() && !shownOverview();

export const setOverview = (shown: Overview | null) => useOverview.setState({ shown });

export const sayStillLoading = (what: string) =>
  notify(`${what} must wait: ${shownOverview()?.name} is still loading`);

/** `shownWorld`, for the picture and the camera alone. */
export const drawnWorld = () => shownOverview()?.world ?? shownWorld();

/** The same, without previews. */
export const steadyWorld = () => shownOverview()?.world ?? committedWorld();
