/** A large world's saves and journal, through the Electron host and the main process's own code. */
import * as fs from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { AW_GRID } from '#core/terrain/grid.ts';
import { makePage, PAGE_AREA } from '#core/terrain/page.ts';
import { PageTable } from '#core/terrain/page-table.ts';
import { makeWorld } from '#core/world/world.ts';
import {
  committedWorld,
  isEdited,
  replaceDocument,
  undoStep,
  useDocument,
} from '#renderer/document/document-store.ts';
import { fileAsRead } from '#renderer/features/files/file-as-read.ts';
import { save, saveAs } from '#renderer/features/files/save.ts';
import { layoutOf } from '#renderer/features/files/saved-layouts.ts';
import { Journal } from '#renderer/features/recovery/journal.ts';
import { offerRecovery } from '#renderer/features/recovery/recover.ts';
import { electronHost } from '#renderer/platform/host/electron-host.ts';
import { useStatus } from '#renderer/platform/status-store.ts';
import { closeDialog, useDialogs } from '#renderer/ui/dialog-store.ts';
import { grant, grantOf } from '../../../../electron/grants.ts';
import * as journals from '../../../../electron/journals.ts';
import { listEntries } from '../../../../electron/saved-runs.ts';
import * as uploads from '../../../../electron/uploads.ts';
import { read, write } from '../../../formats/in-memory.js';
import { host, resetEditor, restartEditor, setOrigin } from '../../../support/fake-editor.js';
import { testFolder } from '../../../support/test-folder.js';

const userData = vi.hoisted(() => ({ path: '' }));
vi.mock('electron', () => ({ app: { getPath: () => userData.path } }));
vi.mock('#renderer/platform/host/system-windows.ts', async (original) => ({
  ...(await original()),
  whileSystemDialog: (answer) => answer,
}));

/** 17 × 16 rough pages, and one group of cells that repeat. */
const pages = Array.from({ length: 17 * 16 }, (_, at) => {
  const heights = new Float32Array(PAGE_AREA);
  for (let index = 0; index < PAGE_AREA; index++) heights[index] = (at + 7 * index) % 1000;
  const cells = at === 100 ? new Uint16Array(PAGE_AREA).fill(3, 99) : 0;
  return { px: at % 17, pz: Math.floor(at / 17), page: makePage({ heights, cells }) };
});
const bytesOf = async (world) => (await write(world, 'terrainy')).bytes;
const SAVED = await bytesOf(makeWorld({ grid: AW_GRID, pages: PageTable.empty.with(pages) }));

let path, main, journal, stop, port;

function connect() {
  main = {
    ...journals,
    discardLostWork: journals.discardJournal,
    appendToJournal: ({ id, bytes }) => journals.appendToJournal(id, bytes),
    copyToJournal: vi.fn(journals.copyToJournal),
    listEntries: (handle) => listEntries(grantOf(handle)),
    beginWrite: ({ handle, names }) => uploads.beginUploads(grantOf(handle), names),
    appendToUpload: vi.fn(({ id, bytes, copies }) => uploads.appendToUpload(id, bytes, copies)),
    finishWrite: vi.fn((upload) => uploads.finishUploads(upload, async () => true)),
    abortWrite: uploads.abortUploads,
  };
  const answer = (name) => (argument) =>
    Promise.resolve(main[name](argument)).then(
      (value) => ({ value }),
      ({ message }) => ({ error: message }),
    );

  vi.stubGlobal('location', {});
  vi.stubGlobal('window', { postMessage: (_, __, ports) => ([port] = ports) });
  const real = electronHost(new Proxy({}, { get: (_, name) => answer(name) }));
  vi.stubGlobal('window', undefined);
  port.onmessage = async ({ data: { number, name, argument } }) =>
    port.postMessage({ number, reply: await answer(name)(argument) });

  const readJournal = async function* (id) {
    yield fs.readFileSync(journals.journalPath(id));
  };
  const keeper = { ...real.keeper, readJournal };
  Object.assign(host, { write: real.write, listEntries: real.listEntries, keeper });
}

async function openHill() {
  const result = await read(SAVED);
  replaceDocument(result.world, fileAsRead(grant(path), result));
}

beforeEach(() => {
  userData.path = testFolder();
  path = join(testFolder(), 'hill.terrainy');
  fs.writeFileSync(path, SAVED);
  resetEditor();
  journals.abandonJournal();
  connect();
});

afterEach(() => {
  port.close();
  vi.restoreAllMocks();
});

function damageUnseen() {
  const { atime, mtime } = fs.statSync(path);
  fs.writeFileSync(path, Buffer.from(SAVED).fill(1, 9e6, 9e6 + 1));
  fs.utimesSync(path, atime, mtime);
}

const overwrite = () => fs.writeFileSync(path, 'another world');
const remove = () => fs.rmSync(path);

/** There is room for anything but a group of pages. */
async function fillDisk() {
  const handle = await open(path);
  await handle.close();
  const files = Object.getPrototypeOf(handle);
  const real = files.write;
  return vi.spyOn(files, 'write').mockImplementation(function (bytes, ...rest) {
    return bytes.length < 1e6
      ? real.call(this, bytes, ...rest)
      : Promise.reject({ code: 'ENOSPC' });
  });
}

describe('a save', () => {
  // Whole seconds, which `damageUnseen` can put back exactly.
  beforeEach(() => (fs.utimesSync(path, 1000, 1000), openHill()));

  /** Gives how many bytes passed through the window. */
  async function expectSaved(saving, at = path, world = committedWorld()) {
    main.appendToUpload.mockClear();
    expect(await saving()).toBe(true);
    expect(fs.readFileSync(at).equals(await bytesOf(world))).toBe(true);
    return main.appendToUpload.mock.calls.reduce((sum, [{ bytes }]) => sum + bytes.length, 0);
  }

  test('sends little, again, under another name, past an undo and during an edit', async () => {
    const other = join(testFolder(), 'dale.terrainy');
    host.chooseSave.mockResolvedValue(grant(other));
    const sent = [];

    setOrigin(5000);
    sent.push(await expectSaved(save), await expectSaved(saveAs, other));
    remove();
    undoStep();
    main.finishWrite.mockImplementationOnce((upload) => {
      setOrigin(6000);
      return uploads.finishUploads(upload);
    });
    sent.push(await expectSaved(save, other));
    expect(isEdited()).toBe(true);
    sent.push(await expectSaved(save, other));

    expect(Math.max(...sent)).toBeLessThan(SAVED.length / 10);
  });

  test.for([overwrite, remove, damageUnseen])('is made from memory after %o', async (disturb) => {
    await layoutOf(useDocument.getState().file);
    setOrigin(6000);
    disturb();

    expect(await expectSaved(save)).toBeGreaterThanOrEqual(0.99 * SAVED.length);
    expect(await expectSaved(save)).toBeLessThan(SAVED.length / 10);
  });

  test('on a full disk says so, and leaves the file and the changes', async () => {
    setOrigin(5000);
    const full = await fillDisk();
    await expect(save()).rejects.toThrow('hill.terrainy: the disk is full');
    expect([fs.readFileSync(path).equals(SAVED), isEdited()]).toEqual([true, true]);
    expect(fs.readdirSync(join(path, '..'))).toEqual(['hill.terrainy']);
    full.mockRestore();
    await expectSaved(save);
  });
});

describe('the journal', () => {
  beforeEach(() => {
    journal = new Journal(host.keeper);
    stop = journal.follow();
  });
  afterEach(() => stop());

  async function editAndFlush() {
    await openHill();
    setOrigin(5000);
    expect(await journal.flush()).toBe(true);
    return bytesOf(committedWorld());
  }

  async function recoverAfterCrash() {
    stop();
    await journal.queue;
    journals.abandonJournal();
    restartEditor();
    useDialogs.subscribe(({ open: [dialog] }) => dialog && (closeDialog(dialog), dialog.answer(0)));
    await offerRecovery();
    return bytesOf(committedWorld());
  }

  const stallCopy = () => main.copyToJournal.mockImplementation(() => new Promise(() => {}));
  const kept = () => fs.readdirSync(join(userData.path, 'recovery'));

  test.for([overwrite, remove])('with its own copy recovers after %o', async (disturb) => {
    const edited = await editAndFlush();
    await journal.copied;
    expect(fs.statSync(path).nlink).toBe(1);
    disturb();

    expect((await recoverAfterCrash()).equals(edited)).toBe(true);
    const [{ id, size }] = await journals.listLostWork();
    expect(size).toBeLessThan(SAVED.length / 10);
    await journals.discardJournal(id);
    expect(kept()).toEqual([]);
  });

  test('with no copy yet recovers, although a save has replaced its file', async () => {
    stallCopy();
    await editAndFlush();
    await save();
    undoStep();
    await journal.flush();
    remove();
    expect((await recoverAfterCrash()).equals(SAVED)).toBe(true);
  });

  test('with no copy yet gives nothing of a damaged file, and waits for the right one', async () => {
    stallCopy();
    const edited = await editAndFlush();
    damageUnseen();
    await expect(recoverAfterCrash()).rejects.toThrow(/need hill.terrainy.*Nothing was recov/);
    expect(committedWorld().terrain.pages.detailed).toBe(0);

    remove();
    fs.writeFileSync(path, SAVED);
    expect((await recoverAfterCrash()).equals(edited)).toBe(true);
  });

  test('is written from memory if its file changes while it is copied', async () => {
    main.copyToJournal.mockImplementationOnce(
      (runs) => (overwrite(), journals.copyToJournal(runs)),
    );
    const edited = await editAndFlush();
    await journal.copied;
    expect((await recoverAfterCrash()).equals(edited)).toBe(true);
  });

  test('says when the disk is too full for its copy, and still takes edits', async () => {
    await fillDisk();
    const edited = await editAndFlush();
    await journal.copied;
    const { title, details } = useStatus.getState().notice;
    expect(title).toContain('only while hill.terrainy stays as it is');
    expect(details[0]).toContain('the disk is full');
    expect((await recoverAfterCrash()).equals(edited)).toBe(true);
  });
});
