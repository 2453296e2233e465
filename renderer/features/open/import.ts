import type { Choices, Schema } from '#core/base/options/schema.ts';
import { filterOperation } from '#core/catalog/filter-operation.ts';
import type { Operation } from '#core/catalog/operations.ts';
import { keepingLook, startingRules } from '#core/catalog/starting-rules.ts';
import { furnitureOf, type Furniture } from '#core/exchange/carry/furniture.ts';
import { notesOnMerging } from '#core/exchange/merge.ts';
import { mergeOperation } from '#core/exchange/merge-operation.ts';
import { growToHold } from '#core/exchange/mosaic/grow-to-hold.ts';
import { CUT_OPTIONS } from '#core/exchange/mosaic/mosaic-options.ts';
import { placedWorld } from '#core/exchange/placed-world.ts';
import { notesOnPlacing } from '#core/exchange/placing-notes.ts';
import { extend } from '#core/features/reshape/extend.ts';
import { IMPORT_OPTIONS } from '#core/formats/common/import-options.ts';
import { changesNothing } from '#core/terrain/resample/place.ts';
import { TERRACE_OPTIONS, type Blend } from '#core/terrain/resample/place-options.ts';
import type { PlacedTerrain } from '#core/terrain/resample/placed-terrain.ts';
import type { World } from '#core/world/world.ts';
import { selectLayerAddedBy } from '../../document/add-layer.ts';
import { committedWorld, type DocumentFile } from '../../document/document-store.ts';
import { stepFor } from '../../document/live-choice-store.ts';
import { performInWorker } from '../../document/perform.ts';
import { host } from '../../platform/host/host.ts';
import { notify } from '../../platform/status-store.ts';
import { runJob } from '../../platform/workers/run-job.ts';
import { savesInPlace } from '../files/save.ts';
import { switchTo, switchToUnsaved } from '../files/switch-world.ts';

export const IMPORT_FAILED = 'The file could not be imported';

/** A file that has been read, and is about to be placed. */
export interface Incoming {
  readonly file: DocumentFile;
  readonly world: World;
  readonly placed: PlacedTerrain;
  /** It was joined from tiles or cut out, so `file` only lends it a name. */
  readonly isMosaic?: boolean;
  /** It has been put where it lies on the open world's map. */
  readonly isByPlace?: boolean;
  /** What stands on it there. */
  readonly furniture?: Furniture;
}

/** The Import dialog's fields for reading a file. */
export const IMPORT_FIELDS = { ...IMPORT_OPTIONS, ...TERRACE_OPTIONS, ...CUT_OPTIONS };

/** Resolves to false if the user would rather keep the open world. */
export async function importAsNew(incoming: Incoming): Promise<boolean> {
  const { file, world, placed, isMosaic } = incoming;
  const { source, placement } = placed;
  const label = `Importing ${file.name}`;
  const terrain = changesNothing(placement)
    ? source
    : await runJob('place', { terrain: source, placement }, { label, replacesWorld: true });

  // Save writes to a world's own file. What was changed on the way in must not replace its source.
  const isSource = terrain === world.terrain;
  const shown = isSource || !savesInPlace(file) ? file : null;
  const made = placedWorld(world, placed, terrain);
  if (!(await (isMosaic ? switchToUnsaved(made, null) : switchTo(made, shown)))) return false;

  notify(`Imported ${file.name}`, notesOnPlacing(placed, world));
  if (!isMosaic) await host.rememberRecent(file);
  return true;
}

/** What a merge does to `open`. A file that lies by its place joins on, past the world's edges. */
export function planMerge(
  { world, placed, isByPlace }: Pick<Incoming, 'world' | 'placed' | 'isByPlace'>,
  open: World,
  blend: Blend,
) {
  const grown = isByPlace ? growToHold(open, placed, blend) : undefined;
  const target = grown?.world ?? open;
  const notes = [...(grown ? [grown.note] : []), ...notesOnMerging(placed, world, target)];
  return { target, margins: grown?.margins, notes };
}

/** The merge goes on top: beneath the layer that grows the world, there would be no room for it. */
function afterGrowing(margins: Choices<Schema>, label: string, step: Operation): Operation {
  const world = committedWorld();
  const operations = [
    ...(keepingLook(world, step) ? [startingRules(world)] : []),
    filterOperation(extend.name, margins),
    step.kind === 'stack-add' ? { ...step, below: undefined } : step,
  ];
  return { kind: 'recipe', steps: operations.map((operation) => ({ label, operation })) };
}

export async function mergeIntoOpen(incoming: Incoming, blend: Blend): Promise<void> {
  const { name } = incoming.file;
  const { margins, notes } = planMerge(incoming, committedWorld(), blend);
  const label = `Merge ${name}`;
  const { placed, world, furniture = furnitureOf(world) } = incoming;
  const step = stepFor(mergeOperation(placed, blend, furniture), name);
  const operation = margins ? afterGrowing(margins, label, step) : step;
  if (!(await performInWorker(label, operation))) return;

  selectLayerAddedBy(step);
  notify(`Merged ${name}`, notes);
}
