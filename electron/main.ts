import { app, Menu, nativeTheme } from 'electron';
import type { HostEvent, MenuModel, OpenRequest } from './contract.ts';
import { ask, chooseOpenPaths, chooseSavePath, confirm } from './dialogs.ts';
import { serveCalls } from './gateway.ts';
import { grant, grantedPath, grantOf, grantReading } from './grants.ts';
import { guardWindow } from './guard-window.ts';
import {
  abandonJournal,
  beginJournal,
  commitJournal,
  discardJournal,
  dropJournal,
  listLostWork,
} from './journals.ts';
import { launchFile } from './launch-arguments.ts';
import { showMenus, type MenuActions } from './menus.ts';
import { requestFor } from './open-request.ts';
import { APP_URL, declareScheme, serveScheme } from './protocol.ts';
import { recentFiles, setRecentFiles } from './recent-files.ts';
import { abortUploads, beginUploads, finishUploads, sweepUploads } from './uploads.ts';
import { listVersions } from './versions.ts';
import { createWindow } from './window.ts';

const launch = launchFile();
let launchRequest: OpenRequest | null = launch
  ? {
      ...requestFor(launch.path),
      options: launch.options,
      ...(launch.atdump && { atdump: grantReading(launch.atdump), takesAtdump: true }),
    }
  : null;

/** Until the page listens, a file from the system waits as the launch request. */
let openPath = (path: string) => {
  launchRequest = requestFor(path);
};

function startEditor(): void {
  const window = createWindow();
  const send = (event: HostEvent) => window.webContents.send('event', event);
  let menus: MenuModel[] = [];
  let edited = false;

  const actions: MenuActions = {
    runCommand: (id) => send({ kind: 'command', id }),
    openPath: (path) => openPath(path),
    clearRecent: () => void listRecent([]),
  };

  async function listRecent(paths: string[]) {
    // The list is a convenience. Failing to store it must not look like a failed save.
    await setRecentFiles(paths).catch(console.error);
    showMenus(menus, actions);
  }

  serveCalls(window, {
    takeLaunchRequest() {
      // Only a page that has just loaded asks, so any journal is that of the page before it.
      abandonJournal();
      const request = launchRequest;
      launchRequest = null;
      openPath = (path) => send({ kind: 'open', request: requestFor(path) });
      return request;
    },
    async chooseOpen(filters) {
      const path = (await chooseOpenPaths(window, filters)).at(0);
      return path ? requestFor(path) : null;
    },
    async chooseSeveral(filters) {
      return (await chooseOpenPaths(window, filters, true)).map((path) => grant(path));
    },
    async chooseSave(request) {
      const path = await chooseSavePath(window, request);
      return path ? grant(path) : null;
    },
    adoptDropped: requestFor,
    rememberRecent: (handle) => listRecent([grantedPath(handle), ...recentFiles()]),
    beginWrite: ({ handle, names }) => beginUploads(grantOf(handle), names),
    finishWrite: (write) => finishUploads(write, (question) => confirm(window, question)),
    abortWrite: abortUploads,
    listVersions: (handle) => listVersions(grantedPath(handle)),
    beginJournal,
    commitJournal,
    dropJournal,
    listLostWork,
    discardLostWork: discardJournal,
    ask: (question) => ask(window, question),
    setMenus(models) {
      menus = models;
      showMenus(menus, actions);
    },
    setWindowState(state) {
      edited = state.edited;
      window.setTitle(state.title);
      window.setDocumentEdited(edited);
    },
    closeWindow: () => window.destroy(),
  });

  guardWindow(
    window,
    () => edited,
    () => send({ kind: 'close-requested' }),
  );

  void window.loadURL(APP_URL + (app.commandLine.hasSwitch('probe') ? '?probe' : ''));
}

// Without a graphics card, draw in software. That is unsafe only for strangers' shaders.
app.commandLine.appendSwitch('enable-unsafe-swiftshader');
declareScheme();
Menu.setApplicationMenu(null);

app.on('open-file', (event, path) => {
  event.preventDefault();
  openPath(path);
});
app.on('window-all-closed', () => {
  void Promise.allSettled([abortUploads(), dropJournal()]).then(() => app.quit());
});

void app.whenReady().then(() => {
  nativeTheme.themeSource = 'dark';
  void sweepUploads();
  serveScheme();
  startEditor();
});
