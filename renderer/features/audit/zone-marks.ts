/** Keep-out zones, draped on the ground. */
import { remembered } from '#core/base/remembered.ts';
import { distanceBetween, mix, vector, type Point, type Vector } from '#core/base/space/vector.ts';
import { nearestOn } from '#core/features/paths/centre-line.ts';
import { heightRange } from '#core/terrain/summary.ts';
import type { KeepOut } from '#core/world/keep-out.ts';
import { activeOffset, groundAt, type World } from '#core/world/world.ts';
import type { Pixel } from '../../ui/pixel.ts';
import { project, type View } from '../../viewport/camera/camera.ts';
import { useCursor } from '../../viewport/camera/cursor-store.ts';
import {
  INK,
  paintDot,
  paintPath,
  paintText,
  tracePath,
  type Painter,
  type Pen,
} from '../../viewport/marks/paint.ts';
import { paintOutline } from '../select/outline.ts';
import { isAuditing, useAudit } from './audit-store.ts';
import { COLOURS } from './looks.ts';
import { draftPoints } from './zone-store.ts';

/** About how many points of an outline are laid on the ground. */
const SAMPLES = 200;

/** Pixels from one bar of a zone's pattern to the next. */
const BAR_PIXELS = 8;

/** How near to a side a press is on it. */
const SIDE_PIXELS = 6;

/** A zone with more points was traced from a selection, and has no handles. */
const MOST_HANDLES = 60;

const lowestOf = remembered(({ terrain }: World) => heightRange(terrain).min);

/** The height of a point that has no ground. */
export const levelOffLand = (world: World) => lowestOf(world) + activeOffset(world);

export function onLand(world: World, { x, z }: Point): Vector {
  const y = groundAt(world, x, z);
  return vector(x, Number.isNaN(y) ? levelOffLand(world) : y, z);
}

export const handlesOf = ({ outline }: KeepOut) => (outline.length > MOST_HANDLES ? [] : outline);

/** A side that is there both ways only leads to another part of the zone, and bounds nothing. */
function sidesOf(world: World, view: View, outline: readonly Point[]) {
  const sides = outline.map((from, at) => [from, outline[(at + 1) % outline.length]]);
  const keyOf = (from: Point, to: Point) => [from.x, from.z, to.x, to.z].join();
  const keys = new Set(sides.map(([from, to]) => keyOf(from, to)));
  const length = sides.reduce((sum, [from, to]) => sum + distanceBetween(from, to), 0);

  return sides.map(([from, to]) => {
    const steps = Math.ceil((SAMPLES * distanceBetween(from, to)) / length) || 1;
    const pixels = Array.from({ length: steps + 1 }, (_, step) => {
      const [x, z] = [mix(from.x, to.x, step / steps), mix(from.z, to.z, step / steps)];
      return project(view, onLand(world, { x, z }));
    });
    return { pixels, isLink: keys.has(keyOf(to, from)) };
  });
}

function paintBars(pen: Pen, view: View, outline: readonly Pixel[]): void {
  pen.save();
  tracePath(pen, outline);
  pen.clip('evenodd');
  pen.fillStyle = `${COLOURS.keepOut}80`;
  for (let x = 0; x < view.width; x += BAR_PIXELS) pen.fillRect(x, 0, 2, view.height);
  pen.restore();
}

function paintZone(pen: Pen, world: World, view: View, { name, outline }: KeepOut): void {
  const sides = sidesOf(world, view, outline);
  const all = sides.flatMap(({ pixels }) => pixels);
  const seen = all.filter((pixel) => pixel !== undefined);
  if (seen.length === 0) return;

  // With a part behind the camera, what is left does not enclose the zone.
  if (seen.length === all.length) paintBars(pen, view, seen);
  const border = sides.flatMap(({ pixels, isLink }) => (isLink ? [undefined] : pixels));
  paintPath(pen, border, COLOURS.keepOut);

  // Beneath it, since a finding's own label stands above its marker.
  const foot = seen.reduce((a, b) => (b.y > a.y ? b : a));
  paintText(pen, { x: foot.x, y: foot.y + 18 }, name, COLOURS.keepOut);
}

/** Where among a zone's points a new one belongs, if the pixel is on one of its sides. */
export function insertionAt(
  world: World,
  view: View,
  outline: readonly Point[],
  { x, y }: Pixel,
): number {
  const side = sidesOf(world, view, outline).findIndex(({ pixels }) => {
    const line = pixels.flatMap((pixel) => (pixel ? [{ x: pixel.x, z: pixel.y }] : []));
    return nearestOn(line, { x, z: y }).distance < SIDE_PIXELS;
  });
  return side < 0 ? -1 : side + 1;
}

export const paintZones: Painter = (pen, world, view) => {
  if (!isAuditing() && !useAudit.getState().isOpen) return;
  for (const zone of world.settings.keepOuts) paintZone(pen, world, view, zone);
};

export const paintZoneDraft: Painter = (pen, world, view) => {
  const points = draftPoints();
  const cursor = useCursor.getState().point;
  if (points.length > 0) {
    const outline = [...points, ...(cursor ? [cursor] : [])].map((point) => onLand(world, point));
    paintOutline(pen, world, view, outline);
  }

  for (const point of points.length > 0 ? points : world.settings.keepOuts.flatMap(handlesOf)) {
    const pixel = project(view, onLand(world, point));
    if (pixel) paintDot(pen, pixel, 4, INK.light);
  }
};
