import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { skipUnless } from '../support/skip.js';
import { ElectronHost } from './support/electron-host.js';
import { makeFolder } from './support/project.js';

const folder = makeFolder();
const chosen = join(folder, 'chosen.txt');
const unchosen = join(folder, 'unchosen.txt');
let host;

beforeEach(async (context) => {
  skipUnless(context, !ElectronHost.missing(), ElectronHost.missing());
  if (host) return;

  writeFileSync(chosen, 'elevdump version 1\n');
  writeFileSync(unchosen, 'private');
  host = await ElectronHost.launch({ folder, file: chosen });
  await host.page.waitForSelector('[role=application]', { state: 'attached' });
});

afterAll(async () => {
  await host?.close();
  rmSync(folder, { recursive: true });
});

const call = (name, argument) =>
  host.page.evaluate(([name, argument]) => window.terrainyBridge[name](argument), [name, argument]);

const request = (url, init) =>
  host.page.evaluate(
    async ([url, init]) => {
      const response = await fetch(url, init);
      return { status: response.status, text: await response.text() };
    },
    [url, init],
  );

async function choose(path) {
  let reply;
  await host.chooseOpen(path, () => void (reply = call('chooseOpen', [])));
  return (await reply).value.file;
}

describe('the window', () => {
  test('is sandboxed and isolated, with no way to Node', async () => {
    const preferences = await host.inWindow((window) => window.webContents.getLastWebPreferences());
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
    });

    const globals = await host.page.evaluate(() => [typeof require, typeof process, typeof Buffer]);
    expect(globals).toEqual(['undefined', 'undefined', 'undefined']);
  });

  test('can share memory with its workers', async () => {
    expect(await host.page.evaluate(() => crossOriginIsolated)).toBe(true);
  });

  test('runs no script but its own', async () => {
    const ran = await host.page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'window.ran = true';
      document.head.append(script);
      return 'ran' in window;
    });
    expect(ran).toBe(false);
  });

  test('opens no other window', async () => {
    expect(await host.page.evaluate(() => window.open('/icon.png'))).toBeNull();
    expect(host.app.windows()).toHaveLength(1);
  });
});

describe('the page', () => {
  test('reads a file that the user chose, without learning its path', async () => {
    const file = await choose(chosen);

    expect(JSON.stringify(file)).not.toContain(folder);
    expect(await request(`/read/${file.handle}`)).toEqual({
      status: 200,
      text: 'elevdump version 1\n',
    });
  });

  test('cannot use a path in place of a handle', async () => {
    const refusal = 'that file was not chosen by the user';

    expect((await request(`/read/${unchosen}`)).text).toBe(refusal);
    expect(await call('rememberRecent', unchosen)).toEqual({ error: refusal });
    expect(await call('beginWrite', { handle: unchosen, names: ['unchosen.txt'] })).toEqual({
      error: refusal,
    });
  });

  test('cannot pass off a path as a dropped file', async () => {
    const outcomes = await host.page.evaluate((path) => {
      const madeByThePage = Object.defineProperty(new File([], 'a.txt'), 'path', { value: path });
      const adopt = async (file) => window.terrainyBridge.adoptDropped(file);
      return Promise.allSettled([path, { path }, madeByThePage].map(adopt));
    }, unchosen);

    expect(outcomes.map((outcome) => outcome.value?.value)).toEqual(Array(3).fill(undefined));
  });

  test('cannot write outside the file that the user chose', async () => {
    const { handle } = await choose(chosen);
    const reply = await call('beginWrite', { handle, names: ['unchosen.txt'] });

    expect(reply.error).toContain('is not part of the chosen file');
    expect(readFileSync(unchosen, 'utf8')).toBe('private');
  });

  test('leaves nothing behind when it gives up a save', async () => {
    const before = readdirSync(folder);
    const { handle } = await choose(join(folder, 'new.txt'));
    const { value: ids } = await call('beginWrite', { handle, names: ['new.txt'] });

    expect((await request(`/write/${ids[0]}`, { method: 'POST', body: 'half' })).status).toBe(200);
    expect(existsSync(join(folder, 'new.txt'))).toBe(false);
    await call('abortWrite', ids);
    expect(readdirSync(folder)).toEqual(before);
  });

  test("is served only the app's own folder", async () => {
    expect((await request('/icon.png')).status).toBe(200);
    for (const url of ['/../package.json', '/..%2felectron/main.cjs', unchosen]) {
      expect((await request(url)).status, url).toBe(404);
    }
  });

  test('has a malformed call refused', async () => {
    expect(await call('setWindowState', { title: 5 })).toEqual({
      error: 'setWindowState was refused: its argument is malformed',
    });
  });
});
