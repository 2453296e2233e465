import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Argument, Bridge, CallName, HostEvent, Reply, Result } from './contract.ts';

type DroppedFile = Parameters<typeof webUtils.getPathForFile>[0];

function ability<Name extends CallName>(name: Name) {
  return (argument: Argument<Name>) =>
    ipcRenderer.invoke(name, argument) as Promise<Reply<Result<Name>>>;
}

function pathOf(file: DroppedFile): string {
  if (typeof webUtils === 'object') return webUtils.getPathForFile(file);

  // Before webUtils, the path was a property. Blob's own getter throws for an imitation of a file.
  Reflect.get(Blob.prototype, 'size', file);
  return String(Reflect.get(file, 'path'));
}

const bridge: Bridge<DroppedFile> = {
  takeLaunchRequest: ability('takeLaunchRequest'),
  chooseOpen: ability('chooseOpen'),
  chooseSeveral: ability('chooseSeveral'),
  chooseSave: ability('chooseSave'),
  rememberRecent: ability('rememberRecent'),
  beginWrite: ability('beginWrite'),
  appendToUpload: ability('appendToUpload'),
  finishWrite: ability('finishWrite'),
  abortWrite: ability('abortWrite'),
  listVersions: ability('listVersions'),
  beginJournal: ability('beginJournal'),
  appendToJournal: ability('appendToJournal'),
  commitJournal: ability('commitJournal'),
  dropJournal: ability('dropJournal'),
  listLostWork: ability('listLostWork'),
  discardLostWork: ability('discardLostWork'),
  ask: ability('ask'),
  setMenus: ability('setMenus'),
  setWindowState: ability('setWindowState'),
  closeWindow: ability('closeWindow'),
  adoptDropped: (file) => ability('adoptDropped')(pathOf(file)),
  onEvent(listener) {
    ipcRenderer.on('event', (_sender, event: HostEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld('terrainyBridge', bridge);
