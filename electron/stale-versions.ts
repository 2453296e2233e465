/** Clears away the versions of worlds that have long been deleted. When in doubt, it keeps them. */
import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { codeOf } from '../shared/node/file-error.ts';
import { readJson, userDataPath, writeJson } from './user-data.ts';

/** They are the last copies of a world, which may have been deleted by mistake. */
const GRACE_MS = 90 * 24 * 3600 * 1000;

const LABEL = z.object({
  path: z.string(),
  /** The system's number for the disk that the world was on. */
  disk: z.string(),
  /** When it was first seen to be deleted, if it has not been seen since. */
  missedAt: z.optional(z.number()),
});
type Label = z.infer<typeof LABEL>;

const labelIn = (folder: string) => join(folder, 'world.json');
const diskOf = async (path: string) => String((await fs.stat(path, { bigint: true })).dev);

/** Notes which world a folder of versions belongs to. */
export async function labelVersions(folder: string, path: string): Promise<void> {
  const label: Label = { path, disk: await diskOf(dirname(path)) };
  // Writing waits for the disk twice, and the save waits with it.
  if (!isDeepStrictEqual(readJson(labelIn(folder), LABEL), label))
    await writeJson(labelIn(folder), label);
}

async function isThere(path: string): Promise<boolean> {
  try {
    await fs.lstat(path);
    return true;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    throw error;
  }
}

/** Whether the nearest folder that still exists is on the world's disk: not if it is unplugged. */
async function hasItsDisk({ path, disk }: Label): Promise<boolean> {
  let rest = dirname(path);
  while (rest !== dirname(rest) && !(await isThere(rest))) rest = dirname(rest);
  return (await diskOf(rest)) === disk;
}

async function review(folder: string, now: number): Promise<void> {
  const label = readJson(labelIn(folder), LABEL);
  if (!label) return;

  const isDeleted = !(await isThere(label.path)) && (await hasItsDisk(label));
  const missedAt = isDeleted ? (label.missedAt ?? now) : undefined;

  if (missedAt !== label.missedAt) await writeJson(labelIn(folder), { ...label, missedAt });
  else if (missedAt !== undefined && now - missedAt > GRACE_MS) {
    await fs.rm(folder, { recursive: true });
  }
}

/** Never fails: a world that cannot be looked for keeps its versions. */
export async function pruneVersions(now = Date.now()): Promise<void> {
  for (const name of await fs.readdir(userDataPath('versions')).catch(() => [])) {
    await review(userDataPath('versions', name), now).catch(() => undefined);
  }
}
