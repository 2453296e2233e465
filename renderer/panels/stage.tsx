import { FileInput, X } from 'lucide-react';
import { IconButton } from '../controls/icon-button.tsx';
import { useFileDrag } from '../files/drop.ts';
import { dismissNotice, isWorldBusy, useStatus } from '../state/status.ts';
import { Viewport } from '../viewport/viewport.tsx';

function NoticeDetails() {
  const notice = useStatus((state) => state.notice);
  if (!notice || notice.details.length === 0) return null;

  return (
    <section className="notice" role="note" aria-live="polite" aria-label={notice.title}>
      <h2>{notice.title}</h2>
      <IconButton icon={X} label="Dismiss" side="top" onClick={dismissNotice} />
      {notice.details.map((detail, index) => (
        <p key={index}>{detail}</p>
      ))}
    </section>
  );
}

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
      {isBusy && <div className="stage-wait" />}
      <NoticeDetails />
      <DropTarget />
    </main>
  );
}
