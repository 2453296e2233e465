/** Going to a finding, and watching the walker get into it. */
import { lengthOf, widthOf } from '#core/base/space/rect.ts';
import {
  add,
  clamp,
  distanceBetween,
  magnitude,
  scale,
  subtract,
  type Point,
} from '#core/base/space/vector.ts';
import type { Finding } from '#core/features/audit/finding.ts';
import { Follower } from '#core/features/routes/follower.ts';
import { committedWorld } from '../../document/document-store.ts';
import { notify } from '../../platform/status-store.ts';
import { perEditor } from '../../platform/store.ts';
import { setCursor } from '../../viewport/camera/cursor-store.ts';
import { lookAt } from '../../viewport/camera/navigation.ts';
import { onGround, printable } from '../../viewport/camera/picking.ts';
import { eachFrame } from '../../viewport/input/each-frame.ts';
import { allFindings, isOutOfDate, setChosen, showWalker, useAudit } from './audit-store.ts';

/** A way in is shown at the walker's own speed, unless it would take less or more than this. */
const SECONDS = { least: 2, most: 6 };

/** Seconds that the walker stands at the start, while the eye finds it. */
const PAUSE = 0.5;

/** In the walker's heights. From farther off it is too small to see. */
const AWAY = { least: 12, most: 30 };

/** Radians from head on, so that the way is not seen along its length. */
const ASIDE = 0.6;

const watching = perEditor<{ stop?: AbortController }>(() => ({}));

export function stopWatching(): void {
  watching().stop?.abort();
  showWalker(null, false);
}

export const canWatch = () => !!useAudit.getState().chosen?.wayIn && !isOutOfDate();

export function watchWayIn(): void {
  stopWatching();
  const { audited, chosen } = useAudit.getState();
  if (!audited || !chosen?.wayIn || !canWatch()) return;

  const { world, swims } = audited.request;
  const way = chosen.wayIn;
  const corners = way.slice(1);
  const length = corners.reduce((sum, corner, at) => sum + distanceBetween(way[at], corner), 0);
  const speed = length / clamp(length / world.settings.walker.speed, SECONDS.least, SECONDS.most);

  const follower = new Follower(world, way[0], corners);
  follower.walker.swims = swims;
  const stop = (watching().stop = new AbortController());
  let waited = 0;
  showWalker({ feet: way[0], heading: 0 }, true);

  eachFrame(stop.signal, (seconds) => {
    if (isOutOfDate()) return stopWatching();
    if ((waited += seconds) < PAUSE) return;

    follower.advance(speed * seconds);
    showWalker({ feet: follower.feet, heading: follower.heading }, !follower.isDone);
    if (follower.walker.obstacle) notify(`The walker was stopped: ${follower.hindrance}`);
    else if (follower.hindrance) notify('With one more step, the walker would have no ground');
    if (follower.isDone) stop.abort();
  });
}

/** All of its way in, and as much of the finding as leaves the walker in sight. */
function bringIntoView(finding: Finding): void {
  const { bounds, wayIn = [finding] } = finding;
  const { height } = committedWorld().settings.walker;
  const [first, last] = [wayIn[0], wayIn[wayIn.length - 1]];
  const middle = scale(add(first, last), 0.5);
  const reach = wayIn.reduce((most, one) => Math.max(most, magnitude(subtract(one, middle))), 0);

  const whole = 1.5 * Math.hypot(widthOf(bounds), lengthOf(bounds));
  const most = finding.wayIn ? AWAY.most * height : Infinity;
  // From behind the walker, the rim would hide its fall.
  const facing = Math.atan2(first.x - last.x, first.z - last.z) + ASIDE;
  const heading = distanceBetween(first, last) > 0 ? facing : undefined;
  lookAt(middle, Math.max(3.5 * reach, clamp(whole, AWAY.least * height, most)), heading);
}

/** From its foot, since a ramp that comes towards the camera lies behind its own top. */
export function frameRamp(ends: readonly Point[]): void {
  const [foot, top] = ends.map((end) => onGround(committedWorld(), end)).sort((a, b) => a.y - b.y);
  const facing = Math.atan2(top.x - foot.x, top.z - foot.z) + ASIDE;
  lookAt(scale(add(foot, top), 0.5), 3.5 * magnitude(subtract(top, foot)), facing);
}

export function frameChosen(): boolean {
  const { chosen } = useAudit.getState();
  if (chosen) bringIntoView(chosen);
  return chosen !== null;
}

export function visit(finding: Finding): void {
  setChosen(finding);
  bringIntoView(finding);
  // The cursor's triangle would lie over the walker's way.
  setCursor(finding.wayIn ? null : printable(committedWorld().terrain.grid, finding));
  watchWayIn();
}

/** `by` is 1 or -1. It wraps round. */
export function visitNext(by: number): void {
  const findings = allFindings();
  const { chosen } = useAudit.getState();
  const place = chosen ? findings.indexOf(chosen) + by : Math.min(0, by);
  const next = findings.at(place % findings.length);
  if (next) visit(next);
}

/** Says whether there was anything to let go of. */
export function letGoOfFinding(): boolean {
  const { chosen } = useAudit.getState();
  stopWatching();
  setChosen(null);
  return chosen !== null;
}
