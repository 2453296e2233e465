import { X } from 'lucide-react';
import { describeKey } from '../commands/keys.ts';
import { IconButton } from '../controls/icon-button.tsx';
import { useStatus, type RunningJob } from '../state/status.ts';
import { useTools } from '../state/tool-settings.ts';
import { activeTool } from '../tools/tool-list.ts';
import { isWalking, useWalk } from '../walk/walk-state.ts';

const WALK_HELP = 'Walking as a bot would; Esc goes back to editing';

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
  const toolHelp = useTools((state) => activeTool(state).help);
  const help = useWalk(isWalking) ? WALK_HELP : toolHelp;
  const { jobs, notice } = useStatus();

  return (
    <footer className="status-bar">
      <p className="status-help clipped">{help.replaceAll('Ctrl', describeKey('Mod'))}</p>
      {jobs.map((job) => (
        <Job key={job.id} job={job} />
      ))}
      <p className="status-notice clipped" role="status" aria-label="Notice">
        {notice?.title}
      </p>
    </footer>
  );
}
