import './routes.css';
import { formatDistance } from '#core/base/space/units.ts';
import { describeArea } from '#core/features/routes/area.ts';
import { ROUTE_OPTIONS } from '#core/features/routes/route-options.ts';
import { hasWater } from '#core/world/water.ts';
import { CommandWords } from '../../commands/command-button.tsx';
import { committedWorld, useDocument } from '../../document/document-store.ts';
import { Button } from '../../ui/controls/button.tsx';
import { fieldFor, NumberField } from '../../ui/controls/number-field.tsx';
import { useTools } from '../../viewport/tools/tool-store.ts';
import { CostFields } from './cost-fields.tsx';
import {
  changeWade,
  clearRoute,
  followRoute,
  rebuildRoutes,
  showWalkableArea,
  stopFollowing,
} from './route-actions.ts';
import { currentSource, isStale, setPace, useRoutes } from './route-store.ts';

const PACE = { unit: 'factor', min: 0.1, max: 1000 } as const;

function useIsStale(made: 'built' | 'route'): boolean {
  const world = useDocument(committedWorld);
  return useRoutes((state) => isStale(state[made], currentSource(state, world)));
}

function tell({ built, ends, route, work } = useRoutes.getState()): string {
  if (work) return work === 'building' ? 'Finding the walkable area…' : 'Finding a route…';
  if (route?.outcome === 'arrived') return `The route is ${formatDistance(route.length)} long.`;
  if (route) return `${route.outcome === 'none' ? 'No route. ' : ''}${route.reason}`;
  if (ends.length === 1) return 'Click where the route ends.';
  if (ends.length === 2) return 'The search was stopped. Shift+click an end to try again.';
  if (!built) return 'Click where the route starts.';

  const area = describeArea(built.mesh.area);
  return built.mesh.surface.triangles.length === 0
    ? `Nothing in these ${area} can be walked on.`
    : `The tint shows what can be walked on, in ${area}. Click where the route starts.`;
}

function RouteCard() {
  const text = useRoutes(tell);
  const hasEnds = useRoutes(({ ends }) => ends.length > 0);
  const canFollow = useRoutes(({ route }) => (route?.corners.length ?? 0) > 1);
  const isFollowing = useRoutes((state) => state.isFollowing);
  const isIdle = useRoutes(({ work }) => work === null);
  const needsRebuilding = [useIsStale('built'), useIsStale('route')].includes(true) && isIdle;

  return (
    <section className="route-card row" aria-label="Route">
      <p role="status">
        {needsRebuilding ? 'Out of date: there have been changes since this was built.' : text}
      </p>
      {needsRebuilding && <Button onClick={rebuildRoutes}>Rebuild</Button>}
      {canFollow && !needsRebuilding && (
        <Button onClick={isFollowing ? stopFollowing : followRoute}>
          {isFollowing ? 'Stop' : 'Walk Again'}
        </Button>
      )}
      {hasEnds && <Button onClick={clearRoute}>Clear</Button>}
    </section>
  );
}

export function RouteBar() {
  const wade = useRoutes((state) => state.wade);
  const pace = useRoutes((state) => state.pace);
  const isIdle = useRoutes(({ work }) => work === null);
  const isShown = useRoutes(({ built }) => built !== null);
  const isFresh = !useIsStale('built');
  const isWet = useDocument((state) => hasWater(committedWorld(state)));

  return (
    <>
      <Button disabled={(isFresh && isShown) || !isIdle} onClick={showWalkableArea}>
        Show Walkable Area
      </Button>
      {isWet && (
        <NumberField {...fieldFor(ROUTE_OPTIONS.wade)} value={wade} onChange={changeWade} />
      )}
      <CostFields />
      <NumberField
        label="Pace"
        help="How many times faster than its own speed the walker is shown"
        quantity={PACE}
        value={pace}
        onChange={setPace}
      />
      <CommandWords command="export-walkable-navmesh">Export Detour…</CommandWords>
      <CommandWords command="export-walkable-obj">Export OBJ…</CommandWords>
    </>
  );
}

export function RoutePanel() {
  return useTools(({ tool }) => tool === 'route') && <RouteCard />;
}
