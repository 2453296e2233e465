import { isInArea } from '#core/routes/area.ts';
import type { RouteMesh } from '#core/routes/route-mesh.ts';
import type { Vector } from '#core/space/vector.ts';
import { packWorld } from '#core/world/world-transfer.ts';
import { committedWorld, useDocument } from '../state/document.ts';
import { attempt } from '../state/status.ts';
import { runJob } from '../workers/run-job.ts';
import { followRoute, stopFollowing } from './follow-route.ts';
import { isStale, NO_ROUTE, selectedArea, useRoutes } from './route-state.ts';

let working = new AbortController();

export function clearRoute(): void {
  working.abort();
  stopFollowing();
  useRoutes.setState({ ...NO_ROUTE, work: null });
}

useDocument.subscribe(({ id }, before) => {
  if (id === before.id) return;
  clearRoute();
  useRoutes.setState({ built: null });
});

/** The mesh in hand, if it is up to date and a new one would hold the ends no better. */
function usableMesh(): RouteMesh | undefined {
  const { built, ends } = useRoutes.getState();
  if (!built || isStale()) return undefined;

  const holdsEnds = ends.every((end) => isInArea(built.mesh.area, end));
  return holdsEnds || selectedArea(built.world) ? built.mesh : undefined;
}

async function bringUpToDate(signal: AbortSignal): Promise<void> {
  const world = committedWorld();
  const packed = packWorld(world);
  const { options, ends } = useRoutes.getState();

  let mesh = usableMesh();
  if (!mesh) {
    useRoutes.setState({ work: 'building' });
    const request = { world: packed, options, ends, selected: selectedArea(world) };
    mesh = await runJob('buildRouteMesh', request, { label: 'Finding the walkable area', signal });
    useRoutes.setState({ built: { mesh, world } });
  }
  if (ends.length < 2) return;

  useRoutes.setState({ work: 'searching' });
  const request = { world: packed, mesh, ends };
  useRoutes.setState(await runJob('findRoute', request, { label: 'Finding a route', signal }));
  followRoute();
}

/** Builds the mesh if need be, and then the route between any ends. The latest request wins. */
export function updateRoutes(): void {
  working.abort();
  const { signal } = (working = new AbortController());
  stopFollowing();
  useRoutes.setState({ route: null, walker: null });

  attempt('The walkable area was not found', () =>
    bringUpToDate(signal).finally(() => {
      if (!signal.aborted) useRoutes.setState({ work: null });
    }),
  );
}

/** Sets the start, or else the end. With `keepsStart`, a route that has an end gets a new one. */
export function placeEnd(point: Vector, keepsStart = false): void {
  const { ends, work } = useRoutes.getState();
  if (ends.length === 1 || (keepsStart && ends.length === 2)) {
    useRoutes.setState({ ends: [ends[0], point] });
    return updateRoutes();
  }

  // A mesh that was asked for by itself is still wanted.
  if (ends.length === 2 || !work) clearRoute();
  useRoutes.setState({ ends: [point] });
}
