import { InputError } from '#core/errors.ts';
import type { Progress } from '#core/formats/codec.ts';
import { areasRound, wholeArea } from '#core/routes/area.ts';
import { AreaTooLarge, fits } from '#core/routes/plan.ts';
import type { RouteMesh } from '#core/routes/route-mesh.ts';
import type { RouteOptions } from '#core/routes/route-options.ts';
import type { Rect } from '#core/space/rect.ts';
import type { Vector } from '#core/space/vector.ts';
import { unpackWorld, type PackedWorld } from '#core/world/world-transfer.ts';
import type { World } from '#core/world/world.ts';

interface MeshRequest {
  readonly world: PackedWorld;
  readonly options: RouteOptions;
  readonly selected: Rect | null;
  readonly ends: readonly Vector[];
}

interface RouteRequest {
  readonly world: PackedWorld;
  readonly mesh: RouteMesh;
  readonly ends: readonly Vector[];
}

/** The whole when it fits, or else some of what lies round the ends. */
function usualArea(world: World, ends: readonly Vector[], options: RouteOptions): Rect {
  const whole = wholeArea(world, ends);
  if (ends.length < 2 || fits(world, whole, options)) return whole;

  const [least, wider = least] = areasRound(world, ends[0], ends[1]);
  return fits(world, wider, options) ? wider : least;
}

/** Recast is loaded only by the jobs that need it. */
export const ROUTE_JOBS = {
  async buildRouteMesh({ selected, ends, options, ...request }: MeshRequest, progress: Progress) {
    const { buildRouteMesh } = await import('#core/routes/build-mesh.ts');
    const world = unpackWorld(request.world);
    try {
      const area = selected ?? usualArea(world, ends, options);
      return await buildRouteMesh(world, area, options, progress);
    } catch (error) {
      if (!(error instanceof AreaTooLarge)) throw error;
      const wayOn = selected
        ? 'Select a smaller area.'
        : 'Select a smaller area, or click two points that are near each other.';
      throw new InputError(`${error.message} ${wayOn}`);
    }
  },

  /** A click is rough, so the ends come back where they were taken to be. */
  async findRoute({ mesh, ...request }: RouteRequest) {
    const { findRoute, ontoMesh } = await import('#core/routes/find-route.ts');
    const world = unpackWorld(request.world);
    const ends = await Promise.all(request.ends.map((end) => ontoMesh(world, mesh, end)));
    return { ends, route: await findRoute(world, mesh, ends[0], ends[1]) };
  },
};
