import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is removed when the running test ends. */
export function testFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'terrainy-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
