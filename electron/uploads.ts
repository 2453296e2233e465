import { randomUUID } from 'node:crypto';
import { basename, dirname, join, parse } from 'node:path';
import { InputError, quote } from '#core/errors.ts';
import { SafeFile } from '#node/safe-file.ts';

/** Files that the page is sending. None takes its real name until all have arrived. */
const uploads = new Map<string, SafeFile>();

function uploadOf(id: string): SafeFile {
  const file = uploads.get(id);
  if (!file) throw new InputError('that save is no longer in progress');
  return file;
}

/** Beside `hill.png`, the page may write `hill.json` or `hill_x0_y0.png`, but not `hillside.png`. */
function belongsWith(chosenPath: string, name: string): boolean {
  const stem = parse(chosenPath).name;
  const sharesStem = name.startsWith(stem) && /^([._-]|$)/.test(name.slice(stem.length));
  return sharesStem && name === basename(name);
}

export async function beginUploads(chosenPath: string, names: string[]): Promise<string[]> {
  const stray = names.find((name) => !belongsWith(chosenPath, name));
  if (stray !== undefined) throw new InputError(`${quote(stray)} is not part of the chosen file`);

  const ids: string[] = [];
  try {
    for (const name of names) {
      const id = randomUUID();
      uploads.set(id, await SafeFile.create(join(dirname(chosenPath), name)));
      ids.push(id);
    }
    return ids;
  } catch (error) {
    await abortUploads(ids);
    throw error;
  }
}

export function appendToUpload(id: string, bytes: Uint8Array): Promise<void> {
  return uploadOf(id).write(bytes);
}

export async function finishUploads(ids: string[]): Promise<void> {
  for (const id of ids) {
    await uploadOf(id).commit();
    uploads.delete(id);
  }
}

export async function abortUploads(ids: string[] = [...uploads.keys()]): Promise<void> {
  for (const id of ids) {
    await uploads.get(id)?.abort();
    uploads.delete(id);
  }
}
