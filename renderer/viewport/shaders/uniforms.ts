/** The editor's state, as the shaders want it. Each value is described where it is declared. */
import { inspect } from '#core/query/inspect.ts';
import { toRadians, type Point } from '#core/space/vector.ts';
import { DIAGONAL_RULES } from '#core/terrain/diagonals.ts';
import { settableCorners, type Grid } from '#core/terrain/grid.ts';
import type { HeightRange } from '#core/terrain/summary.ts';
import { activeOffset, type World } from '#core/world/world.ts';
import { useCursor } from '../../state/cursor.ts';
import { useView } from '../../state/view.ts';
import { activeTool } from '../../tools/tool-list.ts';
import { axesOf } from '../camera.ts';
import { distanceAcrossWorld } from '../navigation.ts';

/** Cells. A multiple of every pattern that the shaders repeat. */
const ANCHOR_STEP = 256;

/** Flatter worlds are coloured as lowland. In cells. */
const LEAST_RELIEF = 12;

/** A corner near the eye. Cells counted from it stay small, and so exact in float32. */
export function anchorNear(grid: Grid, { x, z }: Point): Point {
  const snap = (cells: number) => Math.round(cells / ANCHOR_STEP) * ANCHOR_STEP;
  return { x: snap(x / grid.cellWidth), z: snap(z / grid.cellLength) };
}

function fromAnchor(grid: Grid, anchor: Point, { x, z }: Point): [number, number] {
  return [x / grid.cellWidth - anchor.x, z / grid.cellLength - anchor.z];
}

export function placeUniforms(world: World, anchor: Point) {
  const { grid } = world.terrain;
  const { position } = useView.getState().camera;
  const { x0, z0, x1, z1 } = settableCorners(grid);
  return {
    cellSize: [grid.cellWidth, grid.cellLength],
    eyeCell: fromAnchor(grid, anchor, position),
    bounds: [x0 - anchor.x, z0 - anchor.z, x1 - 1 - anchor.x, z1 - 1 - anchor.z],
    lift: activeOffset(world) - position.y,
    diagonalRule: DIAGONAL_RULES.indexOf(grid.diagonals),
  };
}

/** `range` holds the heights that the land's colours are spread over. */
export function sceneryUniforms(world: World, range: HeightRange) {
  const { camera, sunHeading, sunAltitude, haze } = useView.getState();
  const { waterEnabled, waterLevel } = world.settings;
  const sun = axesOf({ heading: toRadians(sunHeading), pitch: toRadians(sunAltitude) }).forward;

  const { min, max } = range.min <= range.max ? range : { min: 0, max: 0 };
  const lowland = waterEnabled ? Math.max(min, waterLevel - activeOffset(world)) : min;
  const relief = Math.max(max - lowland, LEAST_RELIEF * world.terrain.grid.cellWidth);
  return {
    sunDirection: [sun.x, sun.y, sun.z],
    hazeDensity: (0.7 * haze ** 2) / distanceAcrossWorld(),
    waterFromEye: waterLevel - camera.position.y,
    waterClarity: relief * 0.04,
    relief: [lowland, relief],
  };
}

export function lineUniforms({ terrain }: World, anchor: Point) {
  const { point } = useCursor.getState();
  const under = point && inspect(terrain, point.x, point.z);
  const ring = point && activeTool().ring?.();
  return {
    cursorTriangle: under
      ? [under.cx - anchor.x, under.cz - anchor.z, under.upper ? 1 : -1]
      : [0, 0, 0],
    ring: ring
      ? [...fromAnchor(terrain.grid, anchor, point), ring.outer, ring.inner]
      : [0, 0, 0, 0],
  };
}

/** Constants, not uniforms: software renderers pay for every branch, taken or not. */
export function switchesOf(world: World) {
  const { showGrid, showTriangles } = useView.getState();
  return {
    HAS_WATER: world.settings.waterEnabled,
    SHOW_GRID: showGrid,
    SHOW_TRIANGLES: showTriangles,
  };
}
