import { beforeEach, expect, test, vi } from 'vitest';
import { serveCalls } from '../../electron/gateway.ts';
import { APP_URL } from '../../electron/protocol.ts';

const listeners = vi.hoisted(() => new Map());
vi.mock('electron', () => ({
  app: { isPackaged: true },
  ipcMain: { handle: (name, listener) => listeners.set(name, listener) },
}));

const window = { webContents: {} };
const fromEditor = { sender: window.webContents, senderFrame: { url: APP_URL, parent: null } };
const state = { title: 'hill.txt', edited: true };

const handler = vi.fn();
serveCalls(window, new Proxy({}, { get: () => handler }));
beforeEach(() => void handler.mockReset());

test('a good call reaches its handler, without fields that the contract lacks', async () => {
  handler.mockReturnValue(7);
  const reply = await listeners.get('setWindowState')(fromEditor, { ...state, path: '/a' });

  expect(reply).toEqual({ value: 7 });
  expect(handler.mock.calls).toEqual([[state]]);
});

test.for([
  ['another window', { ...fromEditor, sender: {} }],
  ['another page', { ...fromEditor, senderFrame: { url: 'about:blank', parent: null } }],
  ['a similar address', { ...fromEditor, senderFrame: { url: 'terrainy://apple/', parent: null } }],
  ['an inner frame', { ...fromEditor, senderFrame: { url: APP_URL, parent: {} } }],
  ['a frame that has gone', { ...fromEditor, senderFrame: null }],
])('a call from %s is refused', async ([, event]) => {
  const reply = await listeners.get('setWindowState')(event, state);

  expect(reply.error).toContain('did not come from the editor');
  expect(handler).not.toHaveBeenCalled();
});

test('every call refuses a malformed argument', async () => {
  expect(listeners.size).toBeGreaterThan(0);

  for (const [name, listener] of listeners) {
    for (const argument of [undefined, 5, {}, [5], 'x'.repeat(10_001)]) {
      expect(await listener(fromEditor, argument)).toEqual({
        error: `${name} was refused: its argument is malformed`,
      });
    }
  }
  expect(handler).not.toHaveBeenCalled();
});

test("a handler's error reaches the page in its own words", async () => {
  handler.mockRejectedValue(new Error('hill.txt: the disk is full'));
  expect(await listeners.get('abortWrite')(fromEditor, [])).toEqual({
    error: 'hill.txt: the disk is full',
  });
});
