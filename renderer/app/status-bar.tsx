import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { shownOverview } from '../document/overview-store.ts';
import { useStatus, type RunningJob } from '../platform/status-store.ts';
import { useEditor } from '../platform/store.ts';
import { IconButton } from '../ui/controls/icon-button.tsx';
import { describeKey } from '../ui/keys.ts';
import { fromFeatures } from '../viewport/feature.ts';
import { activeTool } from '../viewport/tools/tool-store.ts';

const currentHelp = () =>
  fromFeatures('help')
    .map((help) => help())
    .find(Boolean) ?? activeTool().help;

/** Work that ends sooner would only flicker, and without a GPU showing it costs more than it does. */
const SHOWN_AFTER_MS = 500;

/** Whether work has gone on that long. It stays true over a short gap, so a next step shows at once. */
function useIsLasting(isWorking: boolean): boolean {
  const [isLasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(isWorking), SHOWN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isWorking]);
  return isLasting;
}

function Job({ job: { label, progress, cancel } }: { job: RunningJob }) {
  return (
    <div className="job">
      <span className="clipped">{label}</span>
      <progress aria-label={label} value={progress} />
      <IconButton
        icon={X}
        label={`Cancel: ${label}`}
        shortcut="Escape"
        side="top"
        onClick={cancel}
      />
    </div>
  );
}

export function StatusBar() {
  const help = useEditor(() => (shownOverview() ? 'Esc stops loading' : currentHelp()));
  const { jobs, notice, backup } = useStatus();
  const isLasting = useIsLasting(jobs.length > 0);

  return (
    <footer className="status-bar">
      <p className="status-help clipped">{help.replaceAll('Ctrl', describeKey('Mod'))}</p>
      {backup !== null && (
        <div className="job">
          <span className="clipped">Backing up</span>
          <progress aria-label="Backing up" value={backup} />
        </div>
      )}
      {isLasting && jobs.map((job) => <Job key={job.id} job={job} />)}
      <p className="status-notice clipped" role="status" aria-label="Notice">
        {notice?.title}
      </p>
    </footer>
  );
}
