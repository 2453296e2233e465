/** Starting and leaving walk mode. */
import type { Vector } from '#core/base/space/vector.ts';
import { committedWorld, shownWorld, watchOpenWorld } from '../../document/document-store.ts';
import { cancelGesture } from '../../document/gesture.ts';
import { notify } from '../../platform/status-store.ts';
import { perEditor } from '../../platform/store.ts';
import { keptAbove } from '../../viewport/camera/above-ground.ts';
import { centreOf } from '../../viewport/camera/camera.ts';
import { setActorHeight, setCursor, useCursor } from '../../viewport/camera/cursor-store.ts';
import { onFloor, placeAtCursor, placeUnder } from '../../viewport/camera/pick-place.ts';
import { setCamera, useView } from '../../viewport/camera/view-store.ts';
import { eachFrame } from '../../viewport/input/each-frame.ts';
import { isInHand, takeUpTool, useTools } from '../../viewport/tools/tool-store.ts';
import { Walk } from './walk.ts';
import { cursorUnder } from './walk-cursor.ts';
import { steeringOf, takeKeys } from './walk-keys.ts';
import { showWalkStatus, useWalk } from './walk-store.ts';

const walker = perEditor<{ current?: { walk: Walk; leave: () => void } }>(() => ({}));

/** At the cursor, or else the middle of the view. The inspector's actor chooses the floor. */
function startingPlace(): Vector | undefined {
  const world = committedWorld();
  const view = useView.getState();
  const { actorHeight } = useCursor.getState();

  const place =
    placeAtCursor(world) ??
    (useCursor.getState().point ? undefined : placeUnder(world, view, centreOf(view)));
  return place && onFloor(world, place, actorHeight ?? place.y);
}

/** Changes the stores only when something moved, so that standing still draws no frames. */
function show(walk: Walk): void {
  const [status, camera] = [walk.status(), walk.camera()];
  const shown = [useWalk.getState().status, useView.getState().camera];
  if (JSON.stringify([status, camera]) === JSON.stringify(shown)) return;

  showWalkStatus(status);
  setActorHeight(Math.round(status.feet.y));
  setCamera(camera);
  setCursor(cursorUnder(shownWorld(), status.feet));
}

export function startWalk(): void {
  const feet = startingPlace();
  if (!feet) return notify('There is nothing to stand on there: point at the ground first');

  const { camera } = useView.getState();
  const { tool } = useTools.getState();
  const { actorHeight } = useCursor.getState();
  const isStillOpen = watchOpenWorld();
  const world = committedWorld();
  const walk = new Walk(world, feet, camera.heading);
  const walking = new AbortController();
  const presses = {
    Escape: leaveWalk,
    KeyF: () => walk.toggleFlight(),
    KeyV: () => (walk.isThirdPerson = !walk.isThirdPerson),
  };
  const down = takeKeys(presses, walking.signal);

  cancelGesture();
  takeUpTool('inspect');
  show(walk);
  let eye = useView.getState().camera;

  // Another world, Go To or a bookmark brings a view of its own, which ends the walk and stays.
  const isViewTaken = () => !isStillOpen() || useView.getState().camera !== eye;

  function leave() {
    walking.abort();
    showWalkStatus(null);
    if (isInHand('inspect')) takeUpTool(tool);
    if (isStillOpen()) setActorHeight(actorHeight);
    if (!isViewTaken()) setCamera(keptAbove(committedWorld(), camera, camera, world));
  }

  walker().current = { walk, leave };
  eachFrame(walking.signal, (seconds) => {
    if (isViewTaken()) return leaveWalk();
    walk.advance(shownWorld(), steeringOf(down), seconds);
    show(walk);
    eye = useView.getState().camera;
  });
}

export function leaveWalk(): void {
  walker().current?.leave();
  walker().current = undefined;
}

/** Radians. */
export function lookRound(left: number, up: number): void {
  walker().current?.walk.look(left, up);
}
