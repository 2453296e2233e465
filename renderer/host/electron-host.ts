import { InputError } from '#core/errors.ts';
import { READ_ROUTE, WRITE_ROUTE, type Bridge, type Reply } from '../../electron/contract.ts';
import type { Host } from './host.ts';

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

export function electronHost(bridge: Bridge<File>): Host {
  return {
    hasNativeMenus: true,

    onEvent: (listener) => bridge.onEvent(listener),
    takeLaunchRequest: () => unwrap(bridge.takeLaunchRequest(null)),
    chooseOpen: (filters) => unwrap(bridge.chooseOpen(filters)),
    chooseSeveral: (filters) => unwrap(bridge.chooseSeveral(filters)),
    adoptDropped: (file) => unwrap(bridge.adoptDropped(file)),
    read: async ({ handle }) => (await request(READ_ROUTE + handle)).blob(),
    rememberRecent: ({ handle }) => unwrap(bridge.rememberRecent(handle)),

    chooseSave: (saveRequest) => unwrap(bridge.chooseSave(saveRequest)),
    async write({ handle }, contents) {
      const ids = await unwrap(
        bridge.beginWrite({ handle, names: contents.map(({ name }) => name) }),
      );
      try {
        for (const [index, { blob }] of contents.entries()) await upload(ids[index], blob);
        await unwrap(bridge.finishWrite(ids));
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
