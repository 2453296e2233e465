import { constants, type Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../src/base/errors.ts';
import { codeOf, fileError } from './file-error.ts';
import { renamePatiently } from './rename-patiently.ts';
import { temporaryName } from './temporary-files.ts';

/** The disk is set to work after this many bytes, so that little is left to wait for at the end. */
const SYNC_BYTES = 8 << 20;

/** Writing waits for the disk past this, so that its progress is the disk's. */
const MOST_UNSYNCED = 64 << 20;

/**
 * A file that appears whole or not at all. Bytes go to a temporary file in the same folder, which
 * takes the real name only once it is on the disk. A step that fails removes it.
 */
export class SafeFile {
  private isFlushed = false;
  private length = 0;
  private written = Promise.resolve();
  private unsynced = 0;
  private isSyncing = false;
  /** The first. Writes that are under way then fail too, for want of the file. */
  private failure?: InputError;
  /** Linux reports a failed write to one sync only, so `flush` must hear from every one. */
  private synced = Promise.resolve();

  private constructor(
    /** As the user gave it, for messages. */
    private readonly path: string,
    private readonly target: string,
    readonly temporary: string,
    private readonly handle: fs.FileHandle,
  ) {}

  static async create(path: string): Promise<SafeFile> {
    try {
      const existing = await fs.stat(path).catch(unlessMissing);
      if (existing) await checkReplaceable(path, existing);

      const target = await followLinks(path);
      const temporary = join(dirname(target), temporaryName());
      const mode = existing && existing.mode & 0o777;
      const handle = await fs.open(temporary, 'wx', mode);

      if (existing) await copyAccess(existing, handle);
      return new SafeFile(path, target, temporary, handle);
    } catch (error) {
      throw writeError(path, error);
    }
  }

  /** Appends. The next write may begin before this one ends. */
  write(bytes: Uint8Array): Promise<void> {
    const writing = this.writeAt(this.length, bytes);
    this.length += bytes.length;
    this.written = Promise.allSettled([this.written, writing]).then(() => undefined);
    return writing;
  }

  private async writeAt(start: number, bytes: Uint8Array): Promise<void> {
    // `writeFile` would come back to this thread after every 512 KiB, and wait for it.
    await this.orAbort(async () => {
      for (let at = 0; at < bytes.length;)
        at += (await this.handle.write(bytes, at, bytes.length - at, start + at)).bytesWritten;
    });
    this.unsynced += bytes.length;
    if (this.unsynced >= MOST_UNSYNCED) await this.orAbort(() => this.synced);
    if (this.unsynced < SYNC_BYTES || this.isSyncing) return;

    [this.unsynced, this.isSyncing] = [0, true];
    this.synced = this.handle.datasync().then(() => void (this.isSyncing = false));
    this.synced.catch(() => undefined);
  }

  /** Ends the writing. Flush each file of a set before committing any, as a full disk may show here. */
  async flush(): Promise<void> {
    if (this.isFlushed) return;
    await this.orAbort(async () => {
      await this.written;
      await this.synced;
      await this.handle.sync();
      await this.handle.close();
    });
    this.isFlushed = true;
  }

  commit(): Promise<void> {
    return SafeFile.commitAll([this]);
  }

  /** Nothing waits for the disk between the renames, since a kill there leaves new files among old. */
  static async commitAll(files: readonly SafeFile[]): Promise<void> {
    for (const file of files) await file.flush();
    for (const file of files)
      await file.orAbort(() => renamePatiently(file.temporary, file.target));

    // Makes the renames outlast a power cut. Windows cannot open a folder.
    for (const folder of new Set(files.map(({ target }) => dirname(target)))) {
      await syncFolder(folder).catch(() => undefined);
    }
  }

  /** Leaves the old file as it was. Never fails, and does nothing after a commit. */
  async abort(): Promise<void> {
    await this.handle.close().catch(() => undefined);
    await fs.unlink(this.temporary).catch(() => undefined);
  }

  private async orAbort(step: () => Promise<void>): Promise<void> {
    try {
      await step();
    } catch (error) {
      this.failure ??= writeError(this.path, error);
      await this.abort();
      throw this.failure;
    }
  }
}

/** A file that is being made cannot be what is missing. */
function writeError(path: string, error: unknown): InputError {
  if (codeOf(error) !== 'ENOENT') return fileError(path, error);
  const message = `${path}: there is no such folder, or its drive is no longer connected`;
  return new InputError(message, { cause: error });
}

function unlessMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
  return undefined;
}

/** A rename would replace even a device or a read-only file. */
async function checkReplaceable(path: string, existing: Stats): Promise<void> {
  if (existing.isDirectory()) throw new InputError('it is a folder, not a file');
  if (!existing.isFile()) throw new InputError('it is not an ordinary file');
  await fs.access(path, constants.W_OK);
}

/** Some disks have no modes, and only root may give a file away. Neither should fail a save. */
async function copyAccess({ uid, gid, mode }: Stats, handle: fs.FileHandle): Promise<void> {
  await handle.chown(uid, gid).catch(() => undefined);
  await handle.chmod(mode & 0o777).catch(() => undefined);
}

/** Unlike realpath, this also follows a link to a file that does not exist yet. */
async function followLinks(path: string): Promise<string> {
  const found = await fs.lstat(path).catch(unlessMissing);
  if (!found?.isSymbolicLink()) return path;
  return followLinks(resolve(await fs.realpath(dirname(path)), await fs.readlink(path)));
}

async function syncFolder(path: string): Promise<void> {
  const folder = await fs.open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
