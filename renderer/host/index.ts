import type { Bridge } from '../../electron/contract.ts';
import { browserHost } from './browser-host.ts';
import { electronHost } from './electron-host.ts';
import type { Host } from './host.ts';

declare global {
  interface Window {
    terrainyBridge?: Bridge<File>;
  }
}

export const host: Host = window.terrainyBridge
  ? electronHost(window.terrainyBridge)
  : browserHost();
