import type { Point } from '#core/base/space/vector.ts';
import { floorsAt } from '#core/features/floors/floors.ts';
import type { World } from '#core/world/world.ts';
import { printable } from '../../viewport/camera/picking.ts';

/** Rounded as the pointer's is, but more finely where that would be inside a wall or past an edge. */
export function cursorUnder(world: World, feet: Point): Point {
  const floorsOver = ({ x, z }: Point) =>
    JSON.stringify(floorsAt(world, x, z).map(({ source }) => source));
  const rounded = printable(world.terrain.grid, feet);
  return floorsOver(rounded) === floorsOver(feet)
    ? rounded
    : { x: Math.round(100 * feet.x) / 100, z: Math.round(100 * feet.z) / 100 };
}
