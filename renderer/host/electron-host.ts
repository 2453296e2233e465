import { InputError } from '#core/errors.ts';
import {
  JOURNAL_ROUTE,
  READ_ROUTE,
  WRITE_ROUTE,
  type Bridge,
  type Reply,
} from '../../electron/contract.ts';
import { Cancelled } from '../state/status.ts';
import type { Host, Keeper } from './host.ts';

const UPLOAD_CHUNK_BYTES = 8 << 20;

async function unwrap<T>(pending: Promise<Reply<T>>): Promise<T> {
  const reply = await pending;
  if ('error' in reply) throw new InputError(reply.error);
  return reply.value;
}

async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new InputError(await response.text());
  return response;
}

async function upload(id: string, blob: Blob): Promise<void> {
  for (let start = 0; start < blob.size; start += UPLOAD_CHUNK_BYTES) {
    const body = await blob.slice(start, start + UPLOAD_CHUNK_BYTES).arrayBuffer();
    await request(WRITE_ROUTE + id, { method: 'POST', body });
  }
}

async function* download(url: string): AsyncGenerator<Uint8Array> {
  const reader = (await request(url)).body?.getReader();
  if (!reader) return;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

function keeperOf(bridge: Bridge<File>): Keeper {
  return {
    listVersions: ({ handle }) => unwrap(bridge.listVersions(handle)),

    beginJournal: () => unwrap(bridge.beginJournal(null)),
    async appendToJournal(id, body) {
      await request(JOURNAL_ROUTE + id, { method: 'POST', body });
    },
    commitJournal: (state) => unwrap(bridge.commitJournal(state)),
    dropJournal: () => unwrap(bridge.dropJournal(null)),

    listLostWork: () => unwrap(bridge.listLostWork(null)),
    readJournal: (id) => download(JOURNAL_ROUTE + id),
    discardLostWork: (id) => unwrap(bridge.discardLostWork(id)),
  };
}

export function electronHost(bridge: Bridge<File>): Host {
  return {
    hasNativeMenus: true,
    keeper: keeperOf(bridge),

    onEvent: (listener) => bridge.onEvent(listener),
    takeLaunchRequest: () => unwrap(bridge.takeLaunchRequest(null)),
    chooseOpen: (filters) => unwrap(bridge.chooseOpen(filters)),
    chooseSeveral: (filters) => unwrap(bridge.chooseSeveral(filters)),
    adoptDropped: (file) => unwrap(bridge.adoptDropped(file)),
    read: async ({ handle }) => (await request(READ_ROUTE + handle)).blob(),
    rememberRecent: ({ handle }) => unwrap(bridge.rememberRecent(handle)),

    chooseSave: (saveRequest) => unwrap(bridge.chooseSave(saveRequest)),
    async write({ handle }, contents, { keepsVersion = false } = {}) {
      const ids = await unwrap(
        bridge.beginWrite({ handle, names: contents.map(({ name }) => name) }),
      );
      try {
        for (const [index, { blob }] of contents.entries()) await upload(ids[index], blob);
        const { isWritten, notes } = await unwrap(bridge.finishWrite({ ids, keepsVersion }));
        if (!isWritten) throw new Cancelled();
        return notes;
      } catch (error) {
        await bridge.abortWrite(ids);
        throw error;
      }
    },

    ask: (question) => unwrap(bridge.ask(question)),
    setMenus: (menus) => void bridge.setMenus(menus),
    setWindowState: (state) => void bridge.setWindowState(state),
    closeWindow: () => void bridge.closeWindow(null),
  };
}
