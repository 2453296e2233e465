import { formatAwNotation } from '#core/base/space/position.ts';
import { groundAt } from '#core/world/world.ts';
import type { CommandGroup } from '../../commands/command.ts';
import { changeSettings, committedWorld } from '../../document/document-store.ts';
import { cancelGesture, isGestureActive } from '../../document/gesture.ts';
import { isWorldBusy, notify } from '../../platform/status-store.ts';
import { isInHand, takeUpTool } from '../../viewport/tools/tool-store.ts';
import { allFindings, AUDIT_TOOL, isOutOfDate, useAudit, ZONE_TOOL } from './audit-store.ts';
import { CURES } from './cures.ts';
import { auditAgain, auditFrom, closeAudit } from './run-audit.ts';
import { canWatch, frameChosen, visitNext, watchWayIn } from './watch.ts';
import { allZones, applyZone, zoneFromSelection } from './zone-actions.ts';
import { discardZone, draftPoints, isDraftWhole, removeDraftPoint } from './zone-store.ts';

export const hasEntryPoint = () => committedWorld().settings.entryPoint !== '';

const isDrawingZone = () => isInHand(ZONE_TOOL) && draftPoints().length > 0;

/** The command shows the findings first. */
const inPanel = (run: () => void) => () => {
  cancelGesture();
  takeUpTool(AUDIT_TOOL);
  run();
};

function makeStartTheEntry(): void {
  const start = useAudit.getState().audited?.report.start;
  if (!start) return;

  // With no altitude it stays on the ground, however that is changed.
  const { x, y, z } = start;
  const isOnGround = Math.abs(y - groundAt(committedWorld(), x, z)) < 1;
  const entryPoint = formatAwNotation(isOnGround ? { x, z } : start);
  changeSettings('Set Entry Point', { entryPoint });
  notify(`The entry point is ${entryPoint}`);
  auditFrom(undefined);
}

export const AUDIT_COMMANDS: CommandGroup = {
  label: 'Bots',
  place: -1,
  entries: [
    {
      id: 'audit-level',
      label: 'Audit Level',
      help: 'Find traps where players get stuck, unreachable ground, and edges to fall off',
      run: inPanel(() => (useAudit.getState().isOpen || hasEntryPoint()) && auditAgain()),
    },
    {
      id: 'audit-from-entry',
      label: 'Audit from Entry Point',
      enabled: hasEntryPoint,
      run: inPanel(() => auditFrom(undefined)),
    },
    {
      id: 'start-as-entry',
      label: 'Make Start the Entry Point',
      help: 'Save where this audit starts with the world, as where visitors arrive',
      edits: true,
      enabled: () => !!useAudit.getState().audited?.request.from && !isOutOfDate(),
      run: makeStartTheEntry,
    },
    {
      id: 'close-audit',
      label: 'Close Audit',
      enabled: () => useAudit.getState().isOpen,
      run: closeAudit,
    },
    'separator',
    {
      id: 'next-finding',
      label: 'Next Finding',
      keys: ['.'],
      enabled: () => allFindings().length > 0,
      run: inPanel(() => visitNext(1)),
    },
    {
      id: 'previous-finding',
      label: 'Previous Finding',
      keys: [','],
      enabled: () => allFindings().length > 0,
      run: inPanel(() => visitNext(-1)),
    },
    {
      id: 'watch-way-in',
      label: 'Watch the Way In',
      help: 'See the walker get into the chosen finding',
      enabled: canWatch,
      run() {
        frameChosen();
        watchWayIn();
      },
    },
    ...CURES,
    'separator',
    {
      id: 'zone-from-selection',
      label: 'Keep-Out Zone from Selection',
      failure: 'The zone was not added',
      edits: true,
      enabled: () => committedWorld().selection !== null,
      run: zoneFromSelection,
    },
    {
      id: 'apply-zone',
      label: 'Apply Zone',
      keys: ['Enter'],
      borrowsKeys: true,
      failure: 'The zone was not added',
      edits: true,
      enabled: () => isDrawingZone() && isDraftWhole(),
      run: applyZone,
    },
    {
      id: 'remove-zone-point',
      label: 'Remove Zone Point',
      keys: ['Delete', 'Backspace'],
      borrowsKeys: true,
      edits: true,
      enabled: isDrawingZone,
      run: () => removeDraftPoint(),
    },
    {
      id: 'discard-zone',
      label: 'Discard Zone',
      keys: ['Escape'],
      borrowsKeys: true,
      enabled: () => isDrawingZone() && !isWorldBusy(),
      run: () => (isGestureActive() ? cancelGesture() : discardZone()),
    },
    {
      id: 'remove-zones',
      label: 'Remove All Keep-Out Zones',
      edits: true,
      enabled: () => allZones().length > 0,
      run: () => changeSettings('Remove All Keep-Out Zones', { keepOuts: [] }),
    },
    'separator',
  ],
};
