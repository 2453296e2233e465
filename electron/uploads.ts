import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import * as z from 'zod/mini';
import { SafeFile } from '../shared/node/safe-file.ts';
import { notesOnStaleParts } from '../shared/node/stale-parts.ts';
import { isTemporaryName, removeAbandoned } from '../shared/node/temporary-files.ts';
import { lengthOfRuns } from '../shared/src/base/bytes/runs.ts';
import { InputError, quote } from '../shared/src/base/errors.ts';
import { takingTurns } from '../shared/src/base/in-turn.ts';
import { COMPANION_DUMPS, companionNames } from '../shared/src/formats/dump-set.ts';
import type { Copies, Question, WriteOutcome } from './contract.ts';
import { grantOf, isAsKnown, stampOf, type Grant } from './grants.ts';
import { questionBeforeReplacing } from './replacing.ts';
import { readRuns } from './saved-runs.ts';
import { readJson, userDataPath, writeJson } from './user-data.ts';
import { keepingVersions } from './versions.ts';

interface Upload {
  readonly grant: Grant;
  readonly path: string;
  readonly file: SafeFile;
  readonly inTurn: ReturnType<typeof takingTurns>;
  /** Buffers to use again, as touching new memory costs more than the copy does. */
  readonly spare: Uint8Array[];
}

/** Chunks differ a little in size, and one buffer should fit the next. */
const HEADROOM_BYTES = 1 << 20;

/** Files that the renderer is sending. None takes its real name until all have arrived. */
const uploads = new Map<string, Upload>();

/** Lists the temporary files of the latest saves, which a crash would leave in the user's folders. */
const listPath = () => userDataPath('temporary-files.json');

function uploadOf(id: string): Upload {
  const upload = uploads.get(id);
  if (!upload) throw new InputError('that save is no longer in progress');
  return upload;
}

/**
 * Beside `hill.png`, the renderer may write `hill.json` or `hill_x0_y0.png`, but not
 * `hillside.png`. Beside `elevhill.txt`, it may also write `athill.txt` and `prophill.txt`.
 */
function belongsWith(chosenPath: string, name: string): boolean {
  const stem = parse(chosenPath).name;
  const sharesStem = name.startsWith(stem) && /^([._-]|$)/.test(name.slice(stem.length));
  const isDump = COMPANION_DUMPS.some(
    (kind) => name === companionNames(basename(chosenPath), kind)[0],
  );
  return (sharesStem || isDump) && name === basename(name);
}

export async function beginUploads(grant: Grant, names: string[]): Promise<string[]> {
  const stray = names.find((name) => !belongsWith(grant.path, name));
  if (stray !== undefined) throw new InputError(`${quote(stray)} is not part of the chosen file`);

  const ids: string[] = [];
  try {
    for (const name of names) {
      const id = randomUUID();
      const path = name === basename(grant.path) ? grant.path : join(dirname(grant.path), name);
      uploads.set(id, {
        grant,
        path,
        file: await SafeFile.create(path),
        inTurn: takingTurns(),
        spare: [],
      });
      ids.push(id);
    }
  } catch (error) {
    await abortUploads(ids);
    throw error;
  }

  // The list only serves to clean up after a crash, so failing to write it must not fail a save.
  const temporaries = [...uploads.values()].map(({ file }) => file.temporary);
  await writeJson(listPath(), temporaries).catch(() => undefined);
  await removeAbandoned(temporaries);
  return ids;
}

/** Fills `whole` with the bytes and the runs among them. False if the runs are no longer there. */
async function splice(whole: Uint8Array, bytes: Uint8Array, { from, runs }: Copies) {
  let [used, filled] = [0, 0];
  const targets = runs.map(({ at, length }) => {
    whole.set(bytes.subarray(used, at), filled);
    filled += at - used + length;
    used = at;
    return whole.subarray(filled - length, filled);
  });
  whole.set(bytes.subarray(used), filled);

  const source = grantOf(from);
  return isAsKnown(source) && readRuns(source.path, runs, targets);
}

export async function appendToUpload(
  id: string,
  bytes: Uint8Array,
  copies?: Copies,
): Promise<boolean> {
  const { file, inTurn, spare } = uploadOf(id);
  if (!copies) return inTurn(() => file.write(bytes)).then(() => true);

  const size = bytes.length + lengthOfRuns(copies.runs);
  const buffer =
    [spare.pop()].find((each) => each && each.length >= size) ??
    new Uint8Array(size + HEADROOM_BYTES);
  const whole = buffer.subarray(0, size);
  // It is read while earlier chunks are written.
  const spliced = splice(whole, bytes, copies).catch(() => false);

  // Only its beginning takes a turn, so the disk has the next write while this thread checks more.
  const begun = await inTurn(async () => (await spliced) && { written: file.write(whole) });
  if (!begun) return false;
  await begun.written;
  spare.push(buffer);
  return true;
}

/** `confirm` is asked before a file is replaced that the user has not agreed to lose. */
export async function finishUploads(
  { ids, keepsVersion }: { ids: string[]; keepsVersion: boolean },
  confirm: (question: Question) => Promise<boolean>,
): Promise<WriteOutcome> {
  const all = ids.map(uploadOf);
  const notes: string[] = [];
  // A full disk may only show when it is flushed, and must not leave half of a set replaced.
  for (const { file, inTurn } of all) await inTurn(() => file.flush());

  for (const grant of new Set(all.map((upload) => upload.grant))) {
    const paths = all.filter((upload) => upload.grant === grant).map(({ path }) => path);
    const question = questionBeforeReplacing(grant, paths);
    if (question && !(await confirm(question))) {
      await abortUploads(ids);
      return { isWritten: false, notes };
    }
  }

  const before = all.map(({ path }) => stampOf(path));
  const commit = () => SafeFile.commitAll(all.map(({ file }) => file));
  try {
    if (keepsVersion)
      notes.push(
        ...(await keepingVersions(
          all.map(({ path }) => path),
          commit,
        )),
      );
    else await commit();
  } finally {
    // Some of a set may have taken their names, although another could not.
    for (const [at, { grant, path }] of all.entries()) {
      if (stampOf(path) !== before[at]) grant.stamps.set(path, stampOf(path));
    }
  }
  for (const id of ids) uploads.delete(id);

  // Only exports are tiled, so a save leaves no stale tiles to look for.
  if (!keepsVersion && all.length > 0) {
    const names = all.map(({ path }) => basename(path));
    notes.push(...(await notesOnStaleParts(all[0].grant.path, names)));
  }
  return { isWritten: true, notes };
}

export async function abortUploads(ids: string[] = [...uploads.keys()]): Promise<void> {
  for (const id of ids) {
    await uploads.get(id)?.file.abort();
    uploads.delete(id);
  }
}

/** Removes what a crash in the middle of a save left behind. Call it before any save begins. */
export async function sweepUploads(): Promise<void> {
  const paths = readJson(listPath(), z.array(z.string())) ?? [];
  for (const path of paths.filter((other) => isTemporaryName(basename(other)))) {
    await rm(path, { force: true }).catch(() => undefined);
  }
}
