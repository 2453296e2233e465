import type { Point } from '#core/space/vector.ts';
import type { Grid } from '#core/terrain/grid.ts';
import { shownWorld } from '../../state/document.ts';
import { useView } from '../../state/view.ts';
import { project } from '../../viewport/camera.ts';
import { surfaceUnder } from '../../viewport/floors/pick-floor.ts';
import { onGround, printable } from '../../viewport/picking.ts';

/** A tool's `snap`: from the ground under the pointer to any structure or layer in front of it. */
export function ontoFloors(grid: Grid, point: Point): Point {
  const world = shownWorld();
  const view = useView.getState();
  const hasFloors = world.structures.length + world.layers.length > 0;

  const pixel = hasFloors ? project(view, onGround(world, point)) : undefined;
  return printable(grid, (pixel && surfaceUnder(world, view, pixel)?.point) ?? point);
}
