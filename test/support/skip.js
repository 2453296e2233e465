import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Skips the running test and says why. Under CI=true that is a failure. */
export function skipUnless(context, condition, reason) {
  if (condition) return;
  if (process.env.CI === 'true') throw new Error(`CI may not skip a test: ${reason}.`);
  context.skip(reason);
}

/** The path of a public data file, from the folder beside the project. Skips where it is absent. */
export function publicData(context, name) {
  const path = fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
  skipUnless(context, existsSync(path), 'the public data is not in ../shared/data');
  return path;
}
