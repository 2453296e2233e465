import './history.css';
import { memo, useEffect, useRef } from 'react';
import { counted } from '#core/base/space/units.ts';
import { CommandWords } from '../../commands/command-button.tsx';
import { goToStep, useDocument } from '../../document/document-store.ts';
import { cancelGesture } from '../../document/gesture.ts';
import { isWorldBusy, useStatus } from '../../platform/status-store.ts';

interface StepRowProps {
  readonly label: string;
  /** How many steps are applied once this one is. */
  readonly position: number;
  /** Counted from the first step ever, forgotten or not. */
  readonly number: number;
  readonly standing: 'done' | 'current' | 'undone';
  readonly isSaved: boolean;
  readonly disabled: boolean;
}

const StepRow = memo(function StepRow(props: StepRowProps) {
  const { label, position, number, standing, isSaved, disabled } = props;
  const row = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (standing === 'current') row.current?.scrollIntoView({ block: 'nearest' });
  }, [standing, number]);

  function go() {
    cancelGesture();
    goToStep(position);
  }

  return (
    <li ref={row}>
      <button
        type="button"
        aria-current={standing === 'current' ? 'step' : undefined}
        data-undone={standing === 'undone'}
        disabled={disabled}
        onClick={go}
      >
        <span className="history-number" aria-hidden>
          {number || ''}
        </span>
        <span className="clipped">{label}</span>
        {isSaved && <span className="hint">saved</span>}
      </button>
    </li>
  );
});

export function HistoryTab() {
  const { origin, steps, position, forgotten } = useDocument((state) => state.history);
  const saved = useDocument((state) => state.file && state.saved);
  const isBusy = useStatus(isWorldBusy);
  const rows = [{ label: forgotten > 0 ? 'Oldest Kept' : 'Start', world: origin }, ...steps];

  return (
    <>
      <div className="history-head">
        <CommandWords command="save-recipe">Save Recipe…</CommandWords>
        <CommandWords command="apply-recipe">Apply Recipe…</CommandWords>
      </div>
      {forgotten > 0 && (
        <p className="hint">
          To save memory, undo has forgotten the first {counted(forgotten, 'step')}. A recipe holds
          only those below.
        </p>
      )}
      <ul className="history-list" aria-label="History">
        {rows.map(({ label, world }, index) => (
          <StepRow
            key={forgotten + index}
            label={label}
            position={index}
            number={forgotten + index}
            standing={index === position ? 'current' : index < position ? 'done' : 'undone'}
            isSaved={world === saved}
            disabled={isBusy}
          />
        ))}
      </ul>
      {steps.length === 0 && <p className="hint">Each edit appears here. Click one to go back.</p>}
    </>
  );
}
