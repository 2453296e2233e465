import { join } from 'node:path';
import { BrowserWindow } from 'electron';
import { APP_URL, DEV_SERVER } from './protocol.ts';

const ALLOWED_PERMISSIONS = new Set(['pointerLock', 'clipboard-sanitized-write']);

/** A sandboxed window that can show the editor and nothing else. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Terrainy',
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: '#17191d',
    icon: join(__dirname, '..', 'renderer', 'icon.png'),
    webPreferences: {
      preload: join(__dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });

  // The title arrives with the unsaved state, so that the two can never disagree.
  window.on('page-title-updated', (event) => event.preventDefault());

  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    const isDevReload = DEV_SERVER && event.url.startsWith(APP_URL);
    if (!isDevReload) event.preventDefault();
  });

  webContents.session.setPermissionCheckHandler((_, name) => ALLOWED_PERMISSIONS.has(name));
  webContents.session.setPermissionRequestHandler((_, name, answer) =>
    answer(ALLOWED_PERMISSIONS.has(name)),
  );
  return window;
}
