import { areaOf, rectAt, union } from '#core/base/space/rect.ts';
import { formatInteger, formatShownMetres } from '#core/base/space/units.ts';
import type { Operation } from '#core/catalog/operations.ts';
import { noteOnUnselected, type Corner } from '#core/features/corners/corners.ts';
import { heightAt } from '#core/terrain/query/height.ts';
import { cornerHeight } from '#core/terrain/terrain.ts';
import { committedWorld, perform } from '../../document/document-store.ts';
import type { Gesture, PointerInput } from '../../document/gesture.ts';
import { performInTurn } from '../../document/perform-in-turn.ts';
import { showUntilDone } from '../../document/preview.ts';
import { needsRefresh, whenFresh } from '../../document/refresh.ts';
import { notify } from '../../platform/status-store.ts';
import { attempt } from '../../ui/attempt.ts';
import { CLICK_PIXELS, nearestTo, pixelsBetween, type Pixel } from '../../ui/pixel.ts';
import { pixelSizeAt, project } from '../../viewport/camera/camera.ts';
import { setCursor } from '../../viewport/camera/cursor-store.ts';
import { frameCorners } from '../../viewport/camera/navigation.ts';
import {
  cornerPoint,
  cornerPosition,
  groundUnder,
  nearestCorner,
} from '../../viewport/camera/picking.ts';
import { useView } from '../../viewport/camera/view-store.ts';
import { INK, paintDot, paintText, type Painter } from '../../viewport/marks/paint.ts';
import { dragging } from '../../viewport/tools/shaping.ts';
import type { Tool } from '../../viewport/tools/tool.ts';
import { hasSelectedCorners, selectCorners, useCorners } from './corner-store.ts';

/** More selected corners than these get no heights beside them, and then plain squares. */
const MOST_LABELLED = 1;
const MOST_ROUND = 400;

export const paintHandles: Painter = (pen, world, view) => {
  const { corners } = useCorners.getState();

  pen.fillStyle = INK.accent;
  for (const corner of corners) {
    const pixel = project(view, cornerPosition(world, corner));
    if (!pixel) continue;

    if (corners.length > MOST_ROUND) pen.fillRect(pixel.x - 1, pixel.y - 1, 2, 2);
    else paintDot(pen, pixel, corners.length > MOST_LABELLED ? 3 : 5, INK.accent);
    if (corners.length > MOST_LABELLED) continue;

    const height = formatShownMetres(cornerHeight(world.terrain, ...corner));
    paintText(pen, { x: pixel.x, y: pixel.y + 16 }, `${height} m`);
  }
};

/** Every selected corner is drawn as a handle, so larger areas are left to the brushes. */
const MOST_CORNERS = 16_384;

const HANDLE_REACH_PIXELS = 9;

/** Seen from straight above, a vertical move has no length on the screen. */
const LEAST_FORESHORTENING = 0.4;

const keyOf = ([cx, cz]: Corner) => `${cx},${cz}`;

/** A height is exact only on fresh ground, so the edit waits for that. */
function performOnCorners(label: string, operation: Operation): void {
  if (needsRefresh()) {
    const done = whenFresh().then((isFresh) =>
      isFresh
        ? performInTurn(() => ({ label, operation, isQuick: true }))
        : notify(`${label} was not done: the layers are not up to date`),
    );
    return attempt('The edit was not made', () => showUntilDone(null, done));
  }

  perform(label, operation);
  const unselected = noteOnUnselected(committedWorld(), useCorners.getState().corners);
  if (unselected) notify(unselected.replace(/\.$/, ''));
}

export function nudgeCorners(steps: number): void {
  const { corners, nudge } = useCorners.getState();
  performOnCorners('Nudge Corners', { kind: 'move-corners', corners, by: steps * nudge });
}

export function setCornerHeights(height: number): void {
  const { corners } = useCorners.getState();
  performOnCorners('Set Height', { kind: 'set-corners', corners, height });
}

/** The selected corner whose handle is under a pixel. */
function handleAt(pixel: Pixel): Corner | undefined {
  const world = committedWorld();
  const view = useView.getState();
  const pixelOf = (corner: Corner) => project(view, cornerPosition(world, corner));
  return nearestTo(pixel, HANDLE_REACH_PIXELS, useCorners.getState().corners, pixelOf);
}

/** Dragging a handle moves the whole selection up and down. A click selects that corner alone. */
function dragCorners(handle: Corner, start: PointerInput): Gesture {
  const base = committedWorld();
  const view = useView.getState();
  const { corners } = useCorners.getState();
  const foreshortening = Math.max(LEAST_FORESHORTENING, Math.cos(view.camera.pitch));
  const risePerPixel = pixelSizeAt(view, cornerPosition(base, handle)) / foreshortening;

  setCursor(cornerPoint(base.terrain.grid, handle));

  function operationAt(pointer: PointerInput): Operation {
    const rise = (start.y - pointer.y) * risePerPixel;
    return { kind: 'move-corners', corners, by: risePerPixel < 0.1 ? rise : Math.round(rise) };
  }

  const gesture = dragging(start, operationAt, (operation) =>
    operation ? performOnCorners('Move Corners', operation) : selectCorners([handle]),
  );
  // Stale ground cannot preview an exact height.
  return needsRefresh() ? { ...gesture, frame: undefined } : gesture;
}

/** The box lies on the ground, along the grid. With Shift it adds, and a click toggles. */
function selectBox(first: Corner, start: PointerInput): Gesture {
  const world = committedWorld();
  const before = useCorners.getState().corners;
  const kept = start.shift ? before : [];
  const keptKeys = new Set(kept.map(keyOf));
  let isClick = true;

  function selectTo(last: Corner) {
    const box = union(rectAt(...first, 1, 1), rectAt(...last, 1, 1));
    if (areaOf(box) + kept.length > MOST_CORNERS) {
      return notify(`At most ${formatInteger(MOST_CORNERS)} corners can be selected`);
    }

    const corners = [...kept];
    for (let cz = box.z0; cz < box.z1; cz++) {
      for (let cx = box.x0; cx < box.x1; cx++) {
        const isGap = Number.isNaN(cornerHeight(world.terrain, cx, cz));
        if (!isGap && !keptKeys.has(keyOf([cx, cz]))) corners.push([cx, cz]);
      }
    }
    selectCorners(corners);
    setCursor(cornerPoint(world.terrain.grid, last));
  }

  selectTo(first);
  return {
    move(pointer) {
      isClick &&= pixelsBetween(pointer, start) < CLICK_PIXELS;
      const ground = isClick ? undefined : groundUnder(world, useView.getState(), pointer);
      if (ground) selectTo(nearestCorner(world.terrain.grid, ground));
    },
    finish() {
      if (!isClick || !keptKeys.has(keyOf(first))) return;
      selectCorners(kept.filter((corner) => keyOf(corner) !== keyOf(first)));
    },
    cancel: () => selectCorners(before),
  };
}

export const cornerTool: Tool = {
  label: 'Corners',
  help: 'Click or drag to select, Shift to add; then drag a handle, press ↑ ↓, or type a height',

  snap: (grid, point) => cornerPoint(grid, nearestCorner(grid, point)),

  paint: paintHandles,
  holdsCursor: hasSelectedCorners,

  cancel() {
    if (!hasSelectedCorners()) return false;
    selectCorners([]);
    return true;
  },

  frame() {
    if (hasSelectedCorners()) frameCorners(useCorners.getState().corners);
    return hasSelectedCorners();
  },

  press(pointer, point) {
    const { terrain } = committedWorld();

    if (pointer.mod) {
      const height = point ? heightAt(terrain, point.x, point.z) : NaN;
      if (!Number.isNaN(height)) setCornerHeights(height);
      return undefined;
    }

    const handle = handleAt(pointer);
    if (handle) return pointer.shift ? selectBox(handle, pointer) : dragCorners(handle, pointer);
    if (point) return selectBox(nearestCorner(terrain.grid, point), pointer);

    if (!pointer.shift) selectCorners([]);
    return undefined;
  },
};
