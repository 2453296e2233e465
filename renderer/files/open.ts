import { reasonOf } from '#core/errors.ts';
import { unpackWorld } from '#core/world/world-transfer.ts';
import { showImportDialog } from '../dialogs/exchange/import-dialog.tsx';
import type { OpenRequest } from '../host/host.ts';
import { host } from '../host/index.ts';
import { takePropdump } from '../objects/propdump-files.ts';
import { useDocument } from '../state/document.ts';
import { attempt, isWorldBusy, notify, showError } from '../state/status.ts';
import { nextTask } from '../workers/in-slices.ts';
import { runJob } from '../workers/run-job.ts';
import { offerOf, takeAtdump } from './atdump.ts';
import { namesReadingOption, withFieldNames } from './field-names.ts';
import { openFilters } from './filters.ts';
import { fetchSource, IMPORT_FAILED, isAssumption } from './import.ts';
import { switchTo } from './switch-world.ts';

export { switchTo };

/**
 * Reads the file whole before it asks anything, so a bad file leaves the open world alone. One that
 * does not describe itself goes to the Import dialog. Resolves to whether a world was opened.
 */
export async function openFile(request: OpenRequest, { mayAssume = false } = {}): Promise<boolean> {
  const { file, options } = request;
  const source = fetchSource(request);

  const result = await runJob(
    'read',
    source.then((files) => ({ ...files, options })),
    { label: `Opening ${file.name}`, replacesWorld: true },
  ).catch((error: unknown) => {
    if (reasonOf(error) !== 'needs-import-option') throw error;
  });

  if (!result || (!mayAssume && result.notes.some(isAssumption))) {
    showImportDialog(request, await source);
    return false;
  }

  const { format, notes } = result;
  const world = unpackWorld(result.world);
  await nextTask();
  if (!(await switchTo(world, { ...file, format }))) return false;

  const { atdump, takesAtdump } = request;
  const offer = atdump && !takesAtdump && format === 'elevdump' ? offerOf(atdump) : undefined;
  const details = [...notes.map(withFieldNames), ...(offer ? [offer.sentence] : [])];
  const reread = notes.some(namesReadingOption)
    ? {
        label: 'Import with Options…',
        run: () => attempt(IMPORT_FAILED, () => importRequested(request)),
      }
    : undefined;
  notify(`Opened ${file.name}`, details, offer?.action ?? reread);
  if (atdump && takesAtdump) takeAtdump(atdump);
  await host.rememberRecent(file);
  return true;
}

export function openRequested(request: OpenRequest | Promise<OpenRequest | null>): void {
  attempt('The file could not be opened', async () => {
    const chosen = await request;
    if (!chosen) return;

    await openFile(chosen).catch((error: unknown) => {
      if (reasonOf(error) !== 'is-propdump') throw error;
      takePropdump(chosen.file);
    });
  });
}

export function chooseAndOpen(): void {
  openRequested(host.chooseOpen(openFilters()));
}

async function importRequested(request: OpenRequest): Promise<void> {
  showImportDialog(request, await fetchSource(request));
}

export async function chooseAndImport(): Promise<void> {
  const request = await host.chooseOpen(openFilters());
  if (request) await importRequested(request);
}

export async function openIsland(seed?: number): Promise<void> {
  const world = await runJob('island', seed, { label: 'Making an island', replacesWorld: true });
  await switchTo(unpackWorld(world));
}

/** Opens the file that the app was started with, or else an island. */
export async function openAtLaunch(): Promise<void> {
  try {
    const request = await host.takeLaunchRequest();
    // The command line had its chance to give options, so what it left out is assumed and noted.
    if (request && (await openFile(request, { mayAssume: true }))) return;
  } catch (error) {
    showError('The file could not be opened', error);
  }

  // Another file may have been asked for in the meantime.
  const isStillEmpty = useDocument.getState().id === 0 && !isWorldBusy();
  if (!isStillEmpty) return;
  await openIsland().catch((error: unknown) => showError('The island could not be made', error));
}
