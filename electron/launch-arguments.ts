import { resolve } from 'node:path';
import { app } from 'electron';
import type { ImportChoices } from '#core/formats/import-options.ts';

/** The file named when the app was started, with the options and atdump that `terrainy open` parsed. */
export function launchFile() {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // Run as `electron .`, the first word is the app itself.
  const file = words.at(process.defaultApp ? 1 : 0);
  if (file === undefined) return undefined;

  const options = app.commandLine.getSwitchValue('import-options') || '{}';
  const atdump = app.commandLine.getSwitchValue('atdump');
  return {
    path: resolve(file),
    options: JSON.parse(options) as ImportChoices,
    atdump: atdump && resolve(atdump),
  };
}
