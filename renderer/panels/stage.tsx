import { FileInput } from 'lucide-react';
import { useFileDrag } from '../files/drop.ts';
import { ObjectsPanel } from '../objects/objects-panel.tsx';
import { RoutePanel } from '../routes/route-bar.tsx';
import { isWorldBusy, useStatus } from '../state/status.ts';
import { Viewport } from '../viewport/viewport.tsx';
import { SelectionBadge } from './selection-badge.tsx';
import { NoticeCard } from './notice-card.tsx';
import { MeasurePanel } from './view/measure-panel.tsx';
import { ViewBar } from './view/view-bar.tsx';

function DropTarget() {
  if (!useFileDrag()) return null;

  return (
    <div className="drop-target">
      <FileInput size={28} strokeWidth={1.5} />
      Drop to open
    </div>
  );
}

/** The viewport, and what is laid over it. */
export function Stage() {
  const isBusy = useStatus(isWorldBusy);

  return (
    <main className="stage" aria-busy={isBusy}>
      <Viewport />
      <SelectionBadge />
      <ViewBar />
      <MeasurePanel />
      <ObjectsPanel />
      <RoutePanel />
      {isBusy && <div className="stage-wait" />}
      <NoticeCard />
      <DropTarget />
    </main>
  );
}
