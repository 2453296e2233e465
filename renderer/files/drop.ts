import { create } from 'zustand';
import type { OpenRequest } from '../host/host.ts';
import { host } from '../host/index.ts';
import { isDialogOpen } from '../state/dialogs.ts';
import { notify } from '../state/status.ts';
import { openRequested } from './open.ts';

/** Whether a file is being dragged over the window. */
export const useFileDrag = create(() => false);

const ONE_AT_A_TIME = 'Drop one file at a time';

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

export function acceptDroppedFiles(): void {
  // Every drag of a file is claimed, since a browser would otherwise leave the page to show it.
  window.addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    useFileDrag.setState(!isDialogOpen());
  });

  window.addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) useFileDrag.setState(false);
  });

  window.addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    useFileDrag.setState(false);

    const files = [...(event.dataTransfer?.files ?? [])];
    if (isDialogOpen()) notify('Close the dialog, then drop the file again');
    else if (files.length === 1) openRequested(host.adoptDropped(files[0]));
    else if (files.length === 2) openRequested(adoptPair(files[0], files[1]));
    else notify(ONE_AT_A_TIME);
  });
}

/** A browser cannot look beside a file, so a raster may be dropped along with its sidecar. */
async function adoptPair(first: File, second: File): Promise<OpenRequest | null> {
  const [raster, sidecar] =
    first.name.length < second.name.length ? [first, second] : [second, first];
  if (sidecar.name !== `${raster.name}.json`) {
    notify(ONE_AT_A_TIME);
    return null;
  }
  return { ...(await host.adoptDropped(raster)), sidecar: (await host.adoptDropped(sidecar)).file };
}
