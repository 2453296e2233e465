import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/project.js';
import { CLI } from '../../support/serve-editor.js';

export { ROOT };

/** Software WebGL draws the same on every machine, with a graphics card or without. */
export const BROWSER_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** The smallest window that the editor is designed for. Each further pixel costs time. */
export const PAGE_SIZE = { width: 1280, height: 720 };

export const makeFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'terrainy-')));

/** Runs the built command line, and gives what it printed. */
export function terrainy(...words) {
  return execFileSync(process.execPath, [CLI, ...words], { encoding: 'utf8', stdio: 'pipe' });
}
