import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';
import { lastPlace, rememberPlace } from './window-place.ts';

/** A sandboxed window, where the last one was. */
export function createWindow(): BrowserWindow {
  const { bounds, isMaximised } = lastPlace();
  const window = new BrowserWindow({
    ...bounds,
    title: 'Terrainy',
    minWidth: 960,
    minHeight: 600,
    backgroundColor: '#17191d',
    icon: join(__dirname, '..', 'renderer', 'icon.png'),
    webPreferences: {
      preload: join(__dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: !app.isPackaged,
      // The spell checker would download dictionaries.
      spellcheck: false,
    },
  });
  if (isMaximised) window.maximize();
  rememberPlace(window);

  // The title arrives with the unsaved state, so that the two can never disagree.
  window.on('page-title-updated', (event) => event.preventDefault());
  return window;
}
