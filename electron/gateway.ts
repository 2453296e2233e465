import { ipcMain, type BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import { messageOf } from '#core/errors.ts';
import type { Argument, CallName, Reply, Result } from './contract.ts';
import { APP_URL } from './protocol.ts';

export type Handlers = {
  [Name in CallName]: (argument: Argument<Name>) => Result<Name> | Promise<Result<Name>>;
};

const text = z.string().check(z.maxLength(10_000));
const texts = z.array(text);
const filters = z.array(z.object({ name: text, extensions: texts }));
const chunk = z.object({ id: text, bytes: z.instanceof(Uint8Array) });

const menuCommand = z.object({
  id: text,
  label: text,
  key: z.optional(text),
  enabled: z.boolean(),
  checked: z.optional(z.boolean()),
});
const menuEntry = z.union([menuCommand, z.literal(['separator', 'recent'])]);

const ARGUMENTS: { [Name in CallName]: z.ZodMiniType<Argument<Name>> } = {
  takeLaunchRequest: z.null(),
  chooseOpen: filters,
  chooseSeveral: filters,
  chooseSave: z.object({ title: text, name: text, filters }),
  adoptDropped: text,
  rememberRecent: text,
  beginWrite: z.object({ handle: text, names: texts }),
  appendToUpload: chunk,
  finishWrite: z.object({ ids: texts, keepsVersion: z.boolean() }),
  abortWrite: texts,
  listVersions: text,
  beginJournal: z.null(),
  appendToJournal: chunk,
  commitJournal: z.object({
    id: text,
    name: text,
    source: z.nullable(z.object({ handle: text, format: text })),
    edited: z.boolean(),
  }),
  dropJournal: z.null(),
  listLostWork: z.null(),
  discardLostWork: text,
  ask: z.object({ message: text, detail: text, buttons: texts }),
  setMenus: z.array(z.object({ label: text, entries: z.array(menuEntry) })),
  setWindowState: z.object({ title: text, edited: z.boolean() }),
  closeWindow: z.null(),
};

/** The only door from the page: every call's sender and argument is checked here. */
export function serveCalls(window: BrowserWindow, handlers: Handlers): void {
  function serve<Name extends CallName>(name: Name) {
    ipcMain.handle(name, async (event, argument: unknown): Promise<Reply<Result<Name>>> => {
      const { sender, senderFrame } = event;
      const isTopFrame = sender === window.webContents && senderFrame?.parent === null;
      if (!isTopFrame || !senderFrame.url.startsWith(APP_URL)) {
        return { error: `${name} was refused: it did not come from the editor` };
      }

      const parsed = ARGUMENTS[name].safeParse(argument);
      if (!parsed.success) return { error: `${name} was refused: its argument is malformed` };

      try {
        return { value: await handlers[name](parsed.data) };
      } catch (error) {
        return { error: messageOf(error) };
      }
    });
  }

  (Object.keys(ARGUMENTS) as CallName[]).forEach(serve);
}
