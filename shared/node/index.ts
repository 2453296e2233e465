/** `@terrainy/core/node`: all of `@terrainy/core`, and files by their paths. */
import { InputError } from '../src/base/errors.ts';
import { choicesFrom, companionsFrom, notesForLibrary } from '../src/library/open-options.ts';
import { fixedWorld, opened, swappableWorld, type Opened } from '../src/library/opened.ts';
import type {
  OpenOptions,
  WatchedWorld,
  WatchOptions,
  World,
  ZUp,
  ZUpPoint,
} from '../src/library/types.ts';
import type { Look } from './read-world-file.ts';

export * from '../src/library/index.ts';

function readerOf(path: string, options: OpenOptions): (look?: Look) => Promise<Opened> {
  const [choices, companions] = [choicesFrom(options), companionsFrom(options)];
  const { unit } = options;

  return async (look) => {
    const { GROUND_ONLY, readWorldFile } = await import('./read-world-file.ts');
    const part = { ...GROUND_ONLY, look };
    const { world, notes } = await readWorldFile(path, choices, companions, unit, part);
    return opened(world, notesForLibrary(notes), options);
  };
}

/** Opens any file that Terrainy reads. A bad one is rejected with its name, the place and the cause. */
export function openWorld(path: string, options: OpenOptions & ZUp): Promise<World<ZUpPoint>>;
export function openWorld(path: string, options?: OpenOptions): Promise<World>;
export async function openWorld(path: string, options: OpenOptions = {}): Promise<World<unknown>> {
  return fixedWorld(await readerOf(path, options)());
}

/** Opens a file, and swaps in a whole new world whenever it, or one that was read with it, changes. */
export function watchWorld(
  path: string,
  options: WatchOptions & ZUp,
): Promise<WatchedWorld<ZUpPoint>>;
export function watchWorld(path: string, options?: WatchOptions): Promise<WatchedWorld>;
export async function watchWorld(
  path: string,
  { onChange, onError, ...options }: WatchOptions = {},
): Promise<WatchedWorld<unknown>> {
  for (const [key, listener] of Object.entries({ onChange, onError })) {
    if (listener !== undefined && typeof listener !== 'function') {
      throw new InputError(`option ${key}: it must be a function`);
    }
  }

  const read = readerOf(path, options);
  const { followFiles } = await import('./follow-files.ts');
  const { first, close } = await followFiles(read, {
    onChange(next) {
      swap(next);
      onChange?.();
    },
    onError: onError ?? ((error) => process.emitWarning(error.message, 'TerrainyWarning')),
  });
  const { shown, swap } = swappableWorld(first);
  return Object.freeze(Object.assign(shown, { close }));
}
