import { profileOf } from '#core/measure/profile.ts';
import { add, vector, type Point } from '#core/space/vector.ts';
import { activeOffset } from '#core/world/world.ts';
import { setCursor, useCursor } from '../state/cursor.ts';
import { shownWorld } from '../state/document.ts';
import { useMeasure } from '../state/measure.ts';
import { useView } from '../state/view.ts';
import { project, type Pixel } from '../viewport/camera.ts';
import { INK, paintDot, paintPath, paintText } from '../viewport/marks/paint.ts';
import { redrawOn } from '../viewport/on-change.ts';
import { groundUnder, onGround, printable } from '../viewport/picking.ts';
import type { Gesture } from './gesture.ts';
import type { Tool } from './tool.ts';

const REACH_PIXELS = 10;

redrawOn(useMeasure);

function isNear(pixel: Pixel, point: Point): boolean {
  const shown = project(useView.getState(), onGround(shownWorld(), point));
  return shown !== undefined && Math.hypot(shown.x - pixel.x, shown.y - pixel.y) <= REACH_PIXELS;
}

/** The line as it stands, with an end that has yet to be placed at the cursor. */
export function measuredLine(
  { line, isOpen } = useMeasure.getState(),
  cursor = useCursor.getState().point,
) {
  return line && isOpen && cursor ? ([line[0], cursor] as const) : line;
}

function dragEnd(line: readonly [Point, Point], end: number): Gesture {
  const before = useMeasure.getState();
  let ends = line;
  useMeasure.setState({ line, isOpen: false });

  return {
    move(pointer) {
      const world = shownWorld();
      const ground = groundUnder(world, useView.getState(), pointer);
      if (!ground || (ends[0] === ends[1] && isNear(pointer, ends[0]))) return;

      const point = printable(world.terrain.grid, ground);
      ends = end === 0 ? [point, ends[1]] : [ends[0], point];
      useMeasure.setState({ line: ends });
      setCursor(point);
    },
    finish: () => useMeasure.setState({ isOpen: ends[0] === ends[1] }),
    cancel: () => useMeasure.setState(before),
  };
}

export const measureTool: Tool = {
  label: 'Measure',
  help: 'Drag, or click two points, to measure between them; drag an end to move it',

  paint(pen, world, view) {
    const line = measuredLine();
    if (!line) return;

    const lift = vector(0, activeOffset(world), 0);
    const path = profileOf(world.terrain, ...line).map((point) => project(view, add(point, lift)));
    paintPath(pen, path, INK.light);
    line.forEach((end, index) => {
      const pixel = project(view, onGround(world, end));
      if (!pixel) return;
      paintDot(pen, pixel, 5, INK.light);
      paintText(pen, { x: pixel.x, y: pixel.y - 15 }, 'AB'[index]);
    });
  },

  press(pointer, point) {
    const { line, isOpen } = useMeasure.getState();
    const grabbed = line && !isOpen ? line.findIndex((end) => isNear(pointer, end)) : -1;
    if (line && grabbed >= 0) return dragEnd(line, grabbed);
    return point && dragEnd([line && isOpen ? line[0] : point, point], 1);
  },
};
