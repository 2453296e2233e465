import { InputError, quote } from '#core/base/errors.ts';
import type { Point } from '#core/base/space/vector.ts';
import { freeZoneName } from '#core/features/audit/operations.ts';
import { cornersRound } from '#core/features/select/shapes.ts';
import type { KeepOut } from '#core/world/keep-out.ts';
import {
  changeSettings,
  committedWorld,
  onWorldOpened,
  perform,
} from '../../document/document-store.ts';
import { Preview } from '../../document/preview.ts';
import { notify } from '../../platform/status-store.ts';
import { runJob } from '../../platform/workers/run-job.ts';
import { frameRect } from '../../viewport/camera/navigation.ts';
import { takeUpTool } from '../../viewport/tools/tool-store.ts';
import { ZONE_TOOL } from './audit-store.ts';
import { discardZone, draftPoints, isDraftWhole, useZoneDraft } from './zone-store.ts';

const ADD = 'Add Keep-Out Zone';

export const allZones = () => committedWorld().settings.keepOuts;

function addZone(outline: readonly Point[]): void {
  const name = freeZoneName(committedWorld());
  perform(ADD, { kind: 'keep-out', name, outline });
  if (allZones().some((zone) => zone.name === name)) notify(`Added ${name}`);
}

export function applyZone(): void {
  addZone(draftPoints());
  discardZone();
}

const preview = new Preview({
  draft: {
    name: () => 'the zone',
    apply() {
      applyZone();
      return Promise.resolve(true);
    },
    discard: discardZone,
  },
});

/** An outline that could be applied is unsaved work. */
export function followZoneDraft(): void {
  useZoneDraft.subscribe(() => (isDraftWhole() ? preview.show(null) : preview.end()));
  onWorldOpened(discardZone);
}

export async function zoneFromSelection(): Promise<void> {
  const job = { label: ADD, replacesWorld: true };
  addZone(await runJob('selectionOutline', { world: committedWorld() }, job));
  takeUpTool(ZONE_TOOL);
}

export function renameZone(zone: KeepOut, name: string): void {
  if (name === zone.name) return;
  if (name === '') throw new InputError('a zone needs a name');
  if (allZones().some((other) => other.name === name)) {
    throw new InputError(`there is already a zone called ${quote(name)}`);
  }
  const keepOuts = allZones().map((one) => (one.name === zone.name ? { ...one, name } : one));
  changeSettings('Rename Keep-Out Zone', { keepOuts });
}

export const removeZone = ({ name }: KeepOut) =>
  perform(`Remove ${name}`, { kind: 'remove-keep-out', name });

export const frameZone = ({ outline }: KeepOut) =>
  frameRect(cornersRound(committedWorld().terrain.grid, outline));
