import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { access } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { ImportChoices } from '#core/formats/import-options.ts';
import { fileError } from '#node/file-error.ts';
import { electronEnvironment, findElectron, sandboxFlags } from '../launch/find-electron.ts';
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

  const electron = browser ? { missing: 'You asked for a browser' } : findElectron(ROOT);
  if ('missing' in electron) {
    const url = await serveEditor(join(ROOT, 'dist', 'renderer'), path, options);
    console.error(`${electron.missing}, so the editor is served at ${url} (Ctrl+C stops it).`);
    return;
  }

  const fileArguments = path ? [path, `--import-options=${JSON.stringify(options)}`] : [];
  const child = spawn(electron.binary, [ROOT, ...fileArguments, ...sandboxFlags()], {
    stdio: 'inherit',
    env: electronEnvironment(),
  });
  process.on('SIGTERM', () => child.kill());

  const [code] = (await once(child, 'exit')) as [number | null];
  process.exitCode = code ?? 1;
}
