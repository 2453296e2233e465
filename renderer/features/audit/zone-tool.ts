import type { Point } from '#core/base/space/vector.ts';
import { outlineArea } from '#core/features/audit/outline.ts';
import type { KeepOut } from '#core/world/keep-out.ts';
import { committedWorld, perform } from '../../document/document-store.ts';
import type { Gesture, PointerInput } from '../../document/gesture.ts';
import { notify } from '../../platform/status-store.ts';
import { CLICK_PIXELS, pixelsBetween, type Pixel } from '../../ui/pixel.ts';
import { onLevel, project } from '../../viewport/camera/camera.ts';
import { printable } from '../../viewport/camera/picking.ts';
import { useView } from '../../viewport/camera/view-store.ts';
import { HANDLE_REACH_PIXELS } from '../../viewport/marks/paint-handle.ts';
import { dragging, pointAt } from '../../viewport/tools/shaping.ts';
import type { Tool } from '../../viewport/tools/tool.ts';
import { allZones, applyZone } from './zone-actions.ts';
import { handlesOf, insertionAt, levelOffLand, onLand, paintZoneDraft } from './zone-marks.ts';
import {
  draftPoints,
  isDraftWhole,
  recordDraft,
  redoInDraft,
  removeDraftPoint,
  setDraftPoints,
  undoInDraft,
  useZoneDraft,
} from './zone-store.ts';

/** A zone may reach past the terrain's edge. */
function placeAt(pixel: Pixel): Point | undefined {
  const world = committedWorld();
  const place = pointAt(pixel) ?? onLevel(useView.getState(), pixel, levelOffLand(world));
  return place && printable(world.terrain.grid, place);
}

function handleAt(pointer: Pixel, points: readonly Point[]): number {
  return points.findIndex((point) => {
    const pixel = project(useView.getState(), onLand(committedWorld(), point));
    return pixel !== undefined && pixelsBetween(pixel, pointer) <= HANDLE_REACH_PIXELS;
  });
}

function dragInDraft(
  start: Pixel,
  points: readonly Point[],
  index: number,
  onClick?: () => void,
): Gesture {
  const before = useZoneDraft.getState();
  let isDragged = false;
  setDraftPoints(points, index);

  return {
    move(pointer) {
      isDragged ||= pixelsBetween(pointer, start) >= CLICK_PIXELS;
      const place = isDragged && placeAt(pointer);
      if (place) setDraftPoints(points.with(index, place), index);
    },
    finish() {
      recordDraft(before);
      if (!isDragged) onClick?.();
    },
    cancel: () => setDraftPoints(before.points, before.current),
  };
}

const reshape = (zone: KeepOut) => perform(`Reshape ${zone.name}`, { kind: 'keep-out', ...zone });

function dragInZone(
  start: PointerInput,
  zone: KeepOut,
  index: number,
  onClick?: () => void,
): Gesture {
  return dragging(
    start,
    (pointer) => {
      const place = placeAt(pointer);
      const outline = place && zone.outline.with(index, place);
      return outline && outlineArea(outline) > 0
        ? { kind: 'keep-out', ...zone, outline }
        : undefined;
    },
    (operation) => (operation ? perform(`Reshape ${zone.name}`, operation) : onClick?.()),
  );
}

function removeFromZone(zone: KeepOut, index: number): void {
  const outline = zone.outline.toSpliced(index, 1);
  if (outlineArea(outline) > 0) reshape({ ...zone, outline });
  else notify('A zone needs three points. To remove it, use its row in the panel');
}

/** A press on a laid zone's point or side. Null if it is on neither. */
function pressOnZone(pointer: PointerInput): Gesture | undefined | null {
  for (const zone of allZones()) {
    const corner = handleAt(pointer, handlesOf(zone));
    if (corner < 0) continue;
    return pointer.mod ? void removeFromZone(zone, corner) : dragInZone(pointer, zone, corner);
  }
  for (const zone of pointer.mod || pointer.shift ? [] : allZones()) {
    const index = insertionAt(committedWorld(), useView.getState(), handlesOf(zone), pointer);
    const place = index >= 0 && placeAt(pointer);
    if (!place) continue;

    const longer = { ...zone, outline: zone.outline.toSpliced(index, 0, place) };
    return dragInZone(pointer, longer, index, () => reshape(longer));
  }
  return null;
}

export const zoneTool: Tool = {
  label: 'Keep-Out Zone',
  help: 'Click round where no player should get, then Enter; drag a point, click a side to insert one, Ctrl+click to remove one',
  picksHoles: true,
  paint: paintZoneDraft,
  undoStep: undoInDraft,
  redoStep: redoInDraft,

  press(pointer) {
    const points = draftPoints();
    const onZone = points.length === 0 ? pressOnZone(pointer) : null;
    if (onZone !== null) return onZone;

    const held = handleAt(pointer, points);
    if (pointer.mod) return held < 0 ? undefined : void removeDraftPoint(held);
    if (held >= 0) {
      const closes = held === 0 && isDraftWhole();
      return dragInDraft(pointer, points, held, closes ? applyZone : undefined);
    }

    const place = placeAt(pointer);
    const onSide = isDraftWhole()
      ? insertionAt(committedWorld(), useView.getState(), points, pointer)
      : -1;
    const index = onSide < 0 ? points.length : onSide;
    return place && dragInDraft(pointer, points.toSpliced(index, 0, place), index);
  },
};
