/** What can be done about the chosen finding. */
import { PLAIN_OPERATIONS } from '#core/catalog/operations.ts';
import { takesRamp, type CureKind } from '#core/features/audit/cures.ts';
import type { Finding, FindingKind } from '#core/features/audit/finding.ts';
import { beneathSurface } from '#core/stack/layers/surface-layers.ts';
import type { Command } from '../../commands/command.ts';
import { committedWorld, selectLayer } from '../../document/document-store.ts';
import { performInWorker } from '../../document/perform.ts';
import { notify } from '../../platform/status-store.ts';
import { runJob } from '../../platform/workers/run-job.ts';
import { showTab } from '../../ui/sidebar-store.ts';
import { takeUpTool } from '../../viewport/tools/tool-store.ts';
import { chooseLayer } from '../layers/layer-editors.ts';
import { LAYERS_TAB } from '../layers/layers-store.ts';
import { allFindings, areAlike, isOutOfDate, requestFor, useAudit } from './audit-store.ts';
import { HOME } from './run-audit.ts';
import { frameRamp } from './watch.ts';

export interface Cure extends Command {
  readonly suits: (finding: Finding) => boolean;
}

const chosenFinding = () => useAudit.getState().chosen;

async function addCure(cure: CureKind, label: string): Promise<void> {
  const { audited, chosen } = useAudit.getState();
  if (!audited || !chosen) return;

  const request = { ...audited.request, place: allFindings().indexOf(chosen), cure };
  const job = { label, replacesWorld: true, home: HOME };
  const { name, operation } = await runJob('planCure', request, job);
  if (!areAlike(request, requestFor(committedWorld()))) {
    return notify(`${label} was not done: the world changed meanwhile`);
  }

  const layers = committedWorld().stack?.layers ?? [];
  const below = layers.at(beneathSurface(PLAIN_OPERATIONS, layers))?.name;
  const step = { kind: 'stack-add', name, operation, below, within: 'none' } as const;
  if (!(await performInWorker(label, step))) return;

  // The cure would undo any stroke in a layer beneath it.
  selectLayer(null);
  if (operation.kind === 'path') frameRamp(operation.points);
  notify(`Added the layer ${name}`);
}

function offered(suits: Cure['suits'], command: Command): Cure {
  function enabled() {
    const finding = chosenFinding();
    return finding !== null && suits(finding) && (command.enabled?.() ?? true);
  }
  return { ...command, suits, enabled };
}

const ofKind =
  (...kinds: FindingKind[]) =>
  ({ kind }: Finding) =>
    kinds.includes(kind);

const SUITS: Record<CureKind, Cure['suits']> = {
  fill: ofKind('trap'),
  ramp: (finding) =>
    takesRamp(useAudit.getState().audited?.request.world ?? committedWorld(), finding),
};

const asLayer = (cure: CureKind, label: string, help: string, failure: string) =>
  offered(SUITS[cure], {
    id: `cure-by-${cure}`,
    label,
    help,
    failure,
    edits: true,
    enabled: () => !isOutOfDate(),
    run: () => addCure(cure, label),
  });

const chosenLayer = () =>
  committedWorld().stack?.layers.find(({ name }) => name === chosenFinding()?.name);

export const CURES: readonly Cure[] = [
  asLayer('fill', 'Fill Pit', 'Raise the chosen trap, as a layer', 'The pit was not filled'),
  asLayer(
    'ramp',
    'Cut Ramp',
    'Lead a ramp out of the chosen trap, or to unreachable ground, as a layer',
    'No ramp was cut',
  ),
  offered(ofKind('buried', 'floating'), {
    id: 'cure-in-objects',
    label: 'Cure in Objects Panel',
    help: 'Move the chosen object to the ground, or shape the ground to it',
    run: () => takeUpTool('objects'),
  }),
  offered(ofKind('failing-layer', 'dam'), {
    id: 'cure-in-layer',
    label: 'Show Finding’s Layer',
    help: 'Select the layer that fails, or that dams a river',
    enabled: () => chosenLayer() !== undefined,
    run() {
      const layer = chosenLayer();
      showTab(LAYERS_TAB);
      if (layer) chooseLayer(layer.id);
    },
  }),
];
