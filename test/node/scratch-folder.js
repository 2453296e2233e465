import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder holding `files` that lasts for the running test. Gives a function from name to path. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'terrainy-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));

  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name = '') => join(folder, name);
}
