import { InputError, within } from '../base/errors.ts';
import { asLibraryOption, wordNotes, type Note } from '../base/notes.ts';
import { parseOption } from '../base/options/option-text.ts';
import type { Option } from '../base/options/schema.ts';
import {
  COMPANION_KEYS,
  COMPANIONS,
  type CompanionKey,
  type Companions,
} from '../exchange/companions.ts';
import { EXPORT_OPTIONS } from '../exchange/presets/export-options.ts';
import {
  IMPORT_OPTIONS,
  type ImportChoices,
  type ImportKey,
} from '../formats/common/import-options.ts';
import { noSuchOption, optionsOf } from './arguments.ts';
import type { OpenOptions } from './types.ts';

/** The public type is written out by hand. This stops compiling if it falls behind the schema. */
type Complete = Pick<OpenOptions, ImportKey | CompanionKey | 'unit' | 'axes' | 'axesOrigin'>;

/** Values go through text, so that they are read and checked exactly as the command line's are. */
export function choicesFrom({ unit = 'm', axes, axesOrigin, ...given }: Complete): ImportChoices {
  optionsOf({ axes: EXPORT_OPTIONS.preset }, { axes });
  if (unit !== 'm' && unit !== 'cm') throw new InputError('option unit: it must be "m" or "cm"');
  if (!axes && axesOrigin !== undefined)
    throw new InputError('option axesOrigin needs option axes');

  const own = Object.entries(given).filter(([key]) => !Object.hasOwn(COMPANIONS, key));
  const entries = own.map(([key, value]) => {
    if (!Object.hasOwn(IMPORT_OPTIONS, key)) {
      const known = [
        ...Object.keys(IMPORT_OPTIONS),
        ...COMPANION_KEYS,
        'unit',
        'axes',
        'axesOrigin',
      ];
      throw new InputError(noSuchOption(key, known));
    }
    if (value === undefined) return [key, undefined];

    const option: Option = IMPORT_OPTIONS[key as ImportKey];
    const text = [value].flat().join(option.kind === 'pair' ? option.separator : ' ');
    return [key, within(`option ${key}`, () => parseOption(option, text, unit))];
  });
  return Object.fromEntries(entries) as ImportChoices;
}

/** With advice only on the options that the library has. */
export function notesForLibrary(notes: readonly Note[]): string[] {
  return wordNotes(notes, (key) =>
    Object.hasOwn(IMPORT_OPTIONS, key) || Object.hasOwn(COMPANIONS, key)
      ? asLibraryOption(key)
      : undefined,
  );
}

export function companionsFrom(options: Complete): Companions {
  const entries = COMPANION_KEYS.map((key): [CompanionKey, string[]] => {
    const names = [options[key] ?? []].flat();
    if (
      names.some((name) => typeof name !== 'string') ||
      (names.length > 1 && !COMPANIONS[key].repeatable)
    ) {
      const kind =
        key === 'zipPassword' ? 'text' : key === 'objectPath' ? "a folder's path" : "a file's path";
      throw new InputError(`option ${key}: it must be ${kind}`);
    }
    return [key, names];
  });
  return Object.fromEntries(entries);
}
