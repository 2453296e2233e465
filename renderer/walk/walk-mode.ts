/** Starting and leaving walk mode, and its keys. */
import { floorAt } from '#core/floors/floors.ts';
import { vector, type Vector } from '#core/space/vector.ts';
import { groundAt } from '#core/world/world.ts';
import { isTyping } from '../controls/focus.ts';
import { setCursor, useCursor } from '../state/cursor.ts';
import { isDialogOpen } from '../state/dialogs.ts';
import { committedWorld, shownWorld, useDocument } from '../state/document.ts';
import { useFloors } from '../state/floors.ts';
import { notify } from '../state/status.ts';
import { useTools } from '../state/tool-settings.ts';
import { setCamera, useView } from '../state/view.ts';
import { cancelGesture } from '../tools/gesture.ts';
import { centreOf } from '../viewport/camera.ts';
import { surfaceUnder } from '../viewport/floors/pick-floor.ts';
import { eachFrame } from '../viewport/input/each-frame.ts';
import { useWalk } from './walk-state.ts';
import { Walk, type Steering } from './walk.ts';

/** A stalled page must not walk on for as long as it was stalled. */
const LONGEST_FRAME_SECONDS = 0.5;

let current: { walk: Walk; leave: () => void } | undefined;

/** At the cursor, or else the middle of the view: on the top floor, or the inspector's actor's. */
function startingPlace(): Vector | undefined {
  const world = committedWorld();
  const view = useView.getState();
  const point = useCursor.getState().point ?? surfaceUnder(world, view, centreOf(view))?.point;
  if (!point) return undefined;

  const ground = groundAt(world, point.x, point.z);
  const wanted = useFloors.getState().actorHeight ?? (Number.isNaN(ground) ? 0 : Infinity);
  const y = floorAt(world, point.x, wanted, point.z);
  return Number.isNaN(y) ? undefined : vector(point.x, y, point.z);
}

/** Keys go by their place. The arrows are Active Worlds': they turn, and sidestep with Shift. */
export function steeringOf(down: ReadonlySet<string>): Steering {
  const any = (...codes: string[]) => Number(codes.some((code) => down.has(code)));
  const shift = any('ShiftLeft', 'ShiftRight');
  const arrows = any('ArrowRight') - any('ArrowLeft');

  return {
    ahead: any('KeyW', 'ArrowUp') - any('KeyS', 'ArrowDown'),
    right: Math.sign(any('KeyD') - any('KeyA') + arrows * shift),
    up: any('KeyE', 'Equal', 'NumpadAdd') - any('KeyQ', 'Minus', 'NumpadSubtract'),
    turnLeft: shift ? 0 : -arrows,
    lookUp: any('PageUp') - any('PageDown'),
    runs: any('ControlLeft', 'ControlRight') + shift * any('KeyW', 'KeyA', 'KeyS', 'KeyD') > 0,
  };
}

/** Takes the keyboard from the commands, but not from fields, dialogs or Tab. */
function takeKeys(walk: Walk, signal: AbortSignal): ReadonlySet<string> {
  const down = new Set<string>();

  function onKeyDown(event: KeyboardEvent) {
    if (event.code === 'Tab' || isTyping(event.target) || isDialogOpen()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    down.add(event.code);

    if (event.repeat) return;
    if (event.code === 'Escape') leaveWalk();
    if (event.code === 'KeyF') walk.toggleFlight();
    if (event.code === 'KeyV') toggleThirdPerson();
  }

  window.addEventListener('keydown', onKeyDown, { capture: true, signal });
  window.addEventListener('keyup', ({ code }) => down.delete(code), { capture: true, signal });
  window.addEventListener('blur', () => down.clear(), { signal });
  return down;
}

/** Changes the stores only when something moved, so that standing still draws no frames. */
function show(walk: Walk): void {
  const [status, camera] = [walk.status(), walk.camera()];
  const shown = [useWalk.getState().status, useView.getState().camera];
  if (JSON.stringify([status, camera]) === JSON.stringify(shown)) return;

  useWalk.setState({ status });
  useFloors.setState({ actorHeight: Math.round(status.feet.y) });
  setCamera(camera);
  // Rounded to whole centimetres, it could fall inside a wall that the walker is touching.
  setCursor({ x: Math.round(100 * status.feet.x) / 100, z: Math.round(100 * status.feet.z) / 100 });
}

export function startWalk(): void {
  const feet = startingPlace();
  if (!feet) return notify('There is nothing to stand on there: point at the ground first');

  const { camera } = useView.getState();
  const { tool } = useTools.getState();
  const { actorHeight } = useFloors.getState();
  const { id } = useDocument.getState();
  const walk = new Walk(committedWorld(), feet, camera.heading);
  const walking = new AbortController();
  const down = takeKeys(walk, walking.signal);

  function leave() {
    walking.abort();
    useWalk.setState({ status: null });
    if (useTools.getState().tool === 'inspect') useTools.setState({ tool });

    // Another world has been opened, with a view of its own.
    if (useDocument.getState().id !== id) return;
    useFloors.setState({ actorHeight });
    setCamera(camera);
  }

  current = { walk, leave };
  cancelGesture();
  useTools.setState({ tool: 'inspect' });
  show(walk);

  eachFrame(walking.signal, (seconds) => {
    if (useDocument.getState().id !== id) return leaveWalk();
    walk.advance(shownWorld(), steeringOf(down), Math.min(seconds, LONGEST_FRAME_SECONDS));
    show(walk);
  });
}

export function leaveWalk(): void {
  current?.leave();
  current = undefined;
}

function toggleThirdPerson(): void {
  if (current) current.walk.isThirdPerson = !current.walk.isThirdPerson;
}

/** Radians. */
export function lookRound(left: number, up: number): void {
  current?.walk.look(left, up);
}
