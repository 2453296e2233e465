import type { World } from '../world/world.ts';
import type { ByteSource } from './byte-source.ts';
import type { ImportChoices } from './import-options.ts';

export interface CompanionContext {
  /** Opens a file by the name that the user gave, or throws an error that names it. */
  readonly open: (name: string) => ByteSource;
  readonly options: ImportChoices;
  readonly note: (sentence: string) => void;
}

/** `given` is as the user typed it. Errors and notes must name the file. */
export type AddCompanion = (
  world: World,
  given: string,
  context: CompanionContext,
) => Promise<World>;

interface Companion {
  readonly placeholder: string;
  readonly help: string;
  readonly repeatable: boolean;
  readonly load: () => Promise<{ add: AddCompanion }>;
}

export type CompanionKey = 'atdump';

/** Files that are read along with a terrain, in this order. Each is a flag and a library option. */
export const COMPANIONS: Record<CompanionKey, Companion> = {
  atdump: {
    placeholder: 'FILE',
    help: "an AW world's settings: its elevation offset, water, light and entry point",
    repeatable: false,
    load: () => import('./atdump/companion.ts'),
  },
};

export const COMPANION_KEYS = Object.keys(COMPANIONS) as CompanionKey[];

export type Companions = { readonly [Key in CompanionKey]?: readonly string[] };

export async function withCompanions(
  world: World,
  companions: Companions,
  context: CompanionContext,
): Promise<World> {
  let result = world;
  for (const key of COMPANION_KEYS) {
    for (const given of companions[key] ?? []) {
      result = await (await COMPANIONS[key].load()).add(result, given, context);
    }
  }
  return result;
}
