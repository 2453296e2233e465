/** The active path on the screen: its lines and handles, and which of them a pixel is on. */
import { formatShownMetres } from '#core/base/space/units.ts';
import { distanceBetween, vector, type Point } from '#core/base/space/vector.ts';
import { nearestOn } from '#core/features/paths/centre-line.ts';
import { coarseLine, widthAt, type Path } from '#core/features/paths/path.ts';
import { heightUnder } from '#core/features/paths/profile.ts';
import { activeOffset, type World } from '#core/world/world.ts';
import { committedWorld, shownWorld } from '../../document/document-store.ts';
import { nearestTo, type Pixel } from '../../ui/pixel.ts';
import { project } from '../../viewport/camera/camera.ts';
import { useView } from '../../viewport/camera/view-store.ts';
import {
  INK,
  paintDot,
  paintHairline,
  paintText,
  strokePath,
  tracePath,
  type Painter,
  type Pen,
} from '../../viewport/marks/paint.ts';
import { activePath, currentPoint } from './active-path.ts';
import { openedLayer, pathIn } from './open-path-store.ts';

const POINT_PIXELS = 10;
const LINE_PIXELS = 6;

function pixelOf(world: World, point: Point): Pixel | undefined {
  const y = heightUnder(world.terrain, point) + activeOffset(world);
  return Number.isNaN(y) ? undefined : project(useView.getState(), vector(point.x, y, point.z));
}

/** On the previewed ground: the centre line, or with a `side` of 1 or -1 an edge of the bed. */
function lineOnScreen(path: Path, side = 0) {
  const stations = coarseLine(path);
  return stations.flatMap((station, index) => {
    const [from, to] = [stations[index - 1] ?? station, stations[index + 1] ?? station];
    const scale = (side * widthAt(path, station.place)) / 2 / (distanceBetween(from, to) || 1);
    const place = {
      x: station.x + (to.z - from.z) * scale,
      z: station.z - (to.x - from.x) * scale,
    };

    const pixel = pixelOf(shownWorld(), place);
    return pixel ? [{ ...pixel, place: station.place }] : [];
  });
}

/** Handles stand on the ground as it is now, so they stay under the pointer as the preview changes. */
export function handleAt(pixel: Pixel): number | undefined {
  const { points } = activePath();
  const handleOf = (index: number) => pixelOf(committedWorld(), points[index]);
  return nearestTo(pixel, POINT_PIXELS, points.keys(), handleOf);
}

/** Where among the points a new one belongs, if the pixel is on the line. */
export function insertionAt({ x, y }: Pixel): number | undefined {
  const line = lineOnScreen(activePath()).map((pixel) => ({ ...pixel, z: pixel.y }));
  const { after, distance } = nearestOn(line, { x, z: y });
  return distance < LINE_PIXELS ? Math.floor(line[after].place) + 1 : undefined;
}

function paintLine(pen: Pen, line: readonly Pixel[], colour: string): void {
  tracePath(pen, line);
  strokePath(pen, 2.5, `${INK.dark}55`);
  strokePath(pen, 1, colour);
}

export const paintPaths: Painter = (pen, world) => {
  const opened = openedLayer();
  // An unpainted road on gentle ground could not otherwise be found, to open it or to join it.
  for (const layer of committedWorld().stack?.layers ?? []) {
    const laid = layer !== opened && !layer.hidden && pathIn(layer);
    if (laid) paintHairline(pen, lineOnScreen(laid), `${INK.light}88`);
  }

  // The two colours tell a path that is being drawn from one that is being changed.
  const ink = opened ? INK.cursor : INK.accent;
  const [path, current] = [activePath(), currentPoint()];
  if (path.form !== 'pad') {
    for (const side of [-1, 1]) paintLine(pen, lineOnScreen(path, side), INK.light);
  }
  paintLine(pen, lineOnScreen(path), ink);

  path.points.forEach((point, index) => {
    const [handle, bed] = [pixelOf(committedWorld(), point), pixelOf(world, point)];
    if (!handle) return;

    // The line from the handle to the bed shows the depth of the cut or the fill.
    if (bed) paintLine(pen, [handle, bed], ink);
    paintDot(pen, handle, 5, index === current ? INK.light : ink);
    if (point.height !== undefined && path.form !== 'pad') {
      paintText(pen, { x: handle.x, y: handle.y - 15 }, `${formatShownMetres(point.height)} m`);
    }
  });
};
