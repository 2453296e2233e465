import { randomUUID } from 'node:crypto';
import { basename, isAbsolute } from 'node:path';
import { InputError } from '#core/errors.ts';
import type { FileRef } from './contract.ts';

const paths = new Map<string, string>();
const readOnlyPaths = new Map<string, string>();

/** Lets the page use a file. Call it only for a path that the user chose. */
export function grant(path: string): FileRef {
  if (!isAbsolute(path)) throw new InputError('only a file that is on a disk can be opened');

  const handle = randomUUID();
  paths.set(handle, path);
  return { handle, name: basename(path) };
}

/** Lets the page read, and never write, a file that belongs with one that the user chose. */
export function grantReading(path: string): FileRef {
  const handle = randomUUID();
  readOnlyPaths.set(handle, path);
  return { handle, name: basename(path) };
}

export function readablePath(handle: string): string {
  return readOnlyPaths.get(handle) ?? grantedPath(handle);
}

export function grantedPath(handle: string): string {
  const path = paths.get(handle);
  if (path === undefined) throw new InputError('that file was not chosen by the user');
  return path;
}
