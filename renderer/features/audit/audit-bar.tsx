import { Check, X } from 'lucide-react';
import { SWIM_OPTION, WALKER_OPTIONS } from '#core/world/walker-settings.ts';
import { hasWater } from '#core/world/water.ts';
import { runCommand } from '../../commands/command.ts';
import { CommandButton, CommandWords } from '../../commands/command-button.tsx';
import { commandById } from '../../commands/command-table.ts';
import { committedWorld, shownWorld, useDocument } from '../../document/document-store.ts';
import { editingSettings } from '../../document/preview.ts';
import { Checkbox } from '../../ui/controls/checkbox.tsx';
import { fieldFor, NumberField } from '../../ui/controls/number-field.tsx';
import { Segments } from '../../ui/controls/segments.tsx';
import { useTools } from '../../viewport/tools/tool-store.ts';
import { AUDIT_TOOL, setSwims, useAudit, ZONE_TOOL } from './audit-store.ts';

const SUBJECTS = [
  [AUDIT_TOOL, 'Findings'],
  [ZONE_TOOL, 'Zones'],
] as const;

function Subject() {
  const tool = useTools((state) => state.tool);
  const takeUp = (id: string) => runCommand(commandById(`tool-${id}`));
  return (
    <div className="audit-subject">
      <Segments label="Work on" choices={SUBJECTS} value={tool} onChange={takeUp} />
    </div>
  );
}

export function AuditBar() {
  const walker = useDocument((state) => shownWorld(state).settings.walker);
  const isWet = useDocument((state) => hasWater(committedWorld(state)));
  const swims = useAudit((state) => state.swims);

  return (
    <>
      <Subject />
      <CommandWords command="audit-from-entry">From Entry Point</CommandWords>
      <CommandWords command="start-as-entry">Set Entry Point</CommandWords>
      {(['radius', 'safeFall'] as const).map((key) => (
        <NumberField
          key={key}
          {...fieldFor(WALKER_OPTIONS[key])}
          value={walker[key]}
          {...editingSettings('Change the Walker', (value) => ({
            walker: { ...walker, [key]: value },
          }))}
        />
      ))}
      {isWet && (
        <Checkbox
          label={SWIM_OPTION.label}
          help={SWIM_OPTION.help}
          checked={swims}
          onChange={setSwims}
        />
      )}
    </>
  );
}

export function ZoneBar() {
  return (
    <>
      <Subject />
      <CommandWords command="zone-from-selection">From Selection</CommandWords>
      <CommandButton command="apply-zone" icon={Check} />
      <CommandButton command="discard-zone" icon={X} />
    </>
  );
}
