import * as z from 'zod/mini';
import { readJson, userDataPath, writeJson } from './user-data.ts';

const MOST = 10;

const listPath = () => userDataPath('recent-files.json');

let paths: string[] | undefined;

/** Newest first. */
export function recentFiles(): string[] {
  return (paths ??= readJson(listPath(), z.array(z.string())) ?? []);
}

export function setRecentFiles(newPaths: string[]): Promise<void> {
  paths = [...new Set(newPaths)].slice(0, MOST);
  return writeJson(listPath(), paths);
}
