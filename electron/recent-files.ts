import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import * as z from 'zod/mini';
import { SafeFile } from '#node/safe-file.ts';

const MOST = 10;

const listPath = () => join(app.getPath('userData'), 'recent-files.json');

let paths: string[] | undefined;

/** Newest first. */
export function recentFiles(): string[] {
  try {
    paths ??= z.array(z.string()).parse(JSON.parse(readFileSync(listPath(), 'utf8')));
  } catch {
    // There is no list before the first file is opened.
    paths = [];
  }
  return paths;
}

export async function setRecentFiles(newPaths: string[]): Promise<void> {
  paths = [...new Set(newPaths)].slice(0, MOST);

  const file = await SafeFile.create(listPath());
  await file.write(Buffer.from(JSON.stringify(paths)));
  await file.commit();
}
