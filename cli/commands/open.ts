import { access } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { ImportChoices } from '#core/formats/import-options.ts';
import { fileError } from '#node/file-error.ts';
import { runElectron } from '../launch/run-electron.ts';
import { serveEditor } from '../launch/serve-editor.ts';

interface OpenArguments {
  readonly file: string | undefined;
  readonly options: ImportChoices;
  readonly browser: boolean;
}

/** The bundle runs from dist/cli. */
const ROOT = join(__dirname, '..', '..');

export async function openEditor({ file, options, browser }: OpenArguments): Promise<void> {
  if (file !== undefined) {
    await access(file).catch((error: unknown) => {
      throw fileError(file, error);
    });
  }
  const path = file && resolve(file);

  const fileArguments = path ? [path, `--import-options=${JSON.stringify(options)}`] : [];

  const obstacle = browser ? 'You asked for a browser' : await runElectron(ROOT, fileArguments);
  if (obstacle === undefined) return;

  const url = await serveEditor(join(ROOT, 'dist', 'renderer'), path, options);
  console.error(`${obstacle}, so the editor is served at ${url} (Ctrl+C stops it).`);
}
