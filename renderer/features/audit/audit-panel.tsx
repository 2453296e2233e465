import './audit.css';
import { RefreshCw, ShieldCheck, X } from 'lucide-react';
import { counted } from '#core/base/space/units.ts';
import type { AuditReport, Finding } from '#core/features/audit/finding.ts';
import { runCommand } from '../../commands/command.ts';
import { CommandButton, CommandWords } from '../../commands/command-button.tsx';
import { commandById } from '../../commands/command-table.ts';
import { useEditor } from '../../platform/store.ts';
import { sentence } from '../../ui/controls/text-field.tsx';
import { useTools } from '../../viewport/tools/tool-store.ts';
import { AUDIT_TOOL, isOutOfDate, useAudit, ZONE_TOOL } from './audit-store.ts';
import { hasEntryPoint } from './commands.ts';
import { CURES } from './cures.ts';
import { FindingList } from './finding-list.tsx';
import { Legend } from './legend.tsx';
import { formatArea, headline } from './wording.ts';
import { ZonePanel } from './zone-panel.tsx';

function summaryOf({ reachable, findings, slivers, unproven }: AuditReport): string {
  return [
    findings.length + unproven === 0 && 'This level is clean.',
    `The walker gets to ${formatArea(reachable)}.`,
    slivers > 0 && `${counted(slivers, 'sliver')} set aside.`,
    unproven > 0 && `No way found into ${counted(unproven, 'other hollow')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Details({ finding }: { finding: Finding }) {
  const { detail, wayIn } = finding;
  const cures = CURES.filter(({ suits }) => suits(finding));
  if (!detail && !wayIn && cures.length === 0) return null;

  return (
    <div className="audit-details" role="group" aria-label="Chosen finding">
      {detail && <p>{sentence(detail)}.</p>}
      <div className="row">
        {wayIn && <CommandWords command="watch-way-in">Watch</CommandWords>}
        {cures.map(({ id }) => (
          <CommandWords key={id} command={id} />
        ))}
      </div>
    </div>
  );
}

function Findings() {
  const report = useAudit(({ audited }) => audited?.report);
  const chosen = useAudit((state) => state.chosen);
  const refusal = useAudit((state) => state.refusal);
  const isOpen = useAudit((state) => state.isOpen);
  const isIdle = useAudit(({ isRunning }) => !isRunning);
  const isStale = useEditor(isOutOfDate);
  const title = useEditor(headline);
  const orEntry = useEditor(hasEntryPoint) && !refusal ? ', or audit from the entry point' : '';

  return (
    <section className="audit-panel" aria-label="Audit" data-stale={isStale}>
      <header>
        <div className="row">
          <h2 className="clipped" aria-live="polite">
            {title}
          </h2>
          {isStale && isIdle && <CommandButton command="audit-level" icon={RefreshCw} />}
          {isOpen && <CommandButton command="close-audit" icon={X} />}
        </div>
        {report && <p className="hint">{summaryOf(report)}</p>}
        {refusal && <p role="alert">{refusal}</p>}
        {!report && isIdle && <p className="hint">Click where players start{orEntry}.</p>}
      </header>
      {report && report.findings.length > 0 && <FindingList findings={report.findings} />}
      {chosen && <Details finding={chosen} />}
    </section>
  );
}

function Badge() {
  const title = useEditor(headline);
  return (
    <button
      type="button"
      className="audit-badge row"
      title="List the audit’s findings"
      onClick={() => runCommand(commandById(`tool-${AUDIT_TOOL}`))}
    >
      <ShieldCheck size={14} />
      {title}
    </button>
  );
}

/** With another tool in hand, the list shrinks to a badge and the overlay stays. */
export function AuditPanel() {
  const tool = useTools((state) => state.tool);
  const isOpen = useAudit((state) => state.isOpen);
  const hasOverlay = useAudit(({ audited }) => audited !== null);

  return (
    <>
      {tool === AUDIT_TOOL && <Findings />}
      {tool === ZONE_TOOL && <ZonePanel />}
      {tool !== AUDIT_TOOL && tool !== ZONE_TOOL && isOpen && <Badge />}
      {hasOverlay && <Legend />}
    </>
  );
}
