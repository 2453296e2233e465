import type { World } from '#core/world/world.ts';
import { unpackWorld } from '#core/world/world-transfer.ts';
import type { OpenRequest } from '../host/host.ts';
import { host } from '../host/index.ts';
import { useCursor } from '../state/cursor.ts';
import { replaceDocument, useDocument, type DocumentFile } from '../state/document.ts';
import {
  attempt,
  cancelWorldJobs,
  dismissNotice,
  isWorldBusy,
  notify,
  showError,
} from '../state/status.ts';
import { setBrushOption, useTools } from '../state/tool-settings.ts';
import { cancelGesture } from '../tools/gesture.ts';
import { runJob } from '../workers/run-job.ts';
import { openFilters } from './filters.ts';
import { mayDiscard } from './save.ts';

/** A new world's brush spans this many cells, whatever their size. */
const BRUSH_CELLS = 12;

function show(world: World, file: DocumentFile | null): void {
  const { cellWidth, cellLength } = world.terrain.grid;

  cancelGesture();
  dismissNotice();
  useCursor.setState({ point: null, pins: [] });
  useTools.setState({ corners: [], level: null });
  setBrushOption('size', Number((BRUSH_CELLS * Math.min(cellWidth, cellLength)).toPrecision(2)));
  replaceDocument(world, file);
}

/** Puts `world` in place of the open one, unless the user would rather keep their changes. */
export async function switchTo(world: World, file: DocumentFile | null = null): Promise<boolean> {
  cancelWorldJobs();
  if (!(await mayDiscard())) return false;
  show(world, file);
  return true;
}

/** Reads the file whole before it asks anything, so a bad file leaves the open world alone. */
export async function openFile({ file, options }: OpenRequest): Promise<void> {
  const { world, format, notes } = await runJob(
    'read',
    host.read(file).then((blob) => ({ file: { name: file.name, blob }, options })),
    { label: `Opening ${file.name}`, replacesWorld: true },
  );

  if (!(await switchTo(unpackWorld(world), { ...file, format }))) return;
  notify(`Opened ${file.name}`, notes);
  await host.rememberRecent(file);
}

export function openRequested(request: OpenRequest | Promise<OpenRequest | null>): void {
  attempt('The file could not be opened', async () => {
    const chosen = await request;
    if (chosen) await openFile(chosen);
  });
}

export function chooseAndOpen(): void {
  openRequested(host.chooseOpen(openFilters()));
}

export async function openIsland(seed?: number): Promise<void> {
  const world = await runJob('island', seed, { label: 'Making an island', replacesWorld: true });
  await switchTo(unpackWorld(world));
}

/** Opens the file that the app was started with, or else an island. */
export async function openAtLaunch(): Promise<void> {
  try {
    const request = await host.takeLaunchRequest();
    if (request) return await openFile(request);
  } catch (error) {
    showError('The file could not be opened', error);
  }

  // Another file may have been asked for in the meantime.
  const isStillEmpty = useDocument.getState().id === 0 && !isWorldBusy();
  if (isStillEmpty) attempt('The island could not be made', openIsland);
}
