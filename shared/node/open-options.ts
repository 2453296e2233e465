import { InputError, quote, within } from '../src/errors.ts';
import {
  IMPORT_OPTIONS,
  type ImportChoices,
  type ImportKey,
} from '../src/formats/import-options.ts';
import { parseOption } from '../src/options/option-text.ts';
import type { Option } from '../src/options/schema.ts';
import type { OpenOptions } from './index.ts';

/** The public type is written out by hand. This stops compiling if it falls behind the schema. */
type Complete = Pick<OpenOptions, ImportKey | 'unit'>;

/** Values go through text, so that they are read and checked exactly as the command line's are. */
export function choicesFrom({ unit = 'm', ...given }: Complete): ImportChoices {
  if (unit !== 'm' && unit !== 'cm') throw new InputError('option unit: it must be "m" or "cm"');

  const entries = Object.entries(given).map(([key, value]) => {
    if (!Object.hasOwn(IMPORT_OPTIONS, key)) {
      const known = [...Object.keys(IMPORT_OPTIONS), 'unit'].join(', ');
      throw new InputError(`there is no option ${quote(key)}; the options are ${known}`);
    }
    if (value === undefined) return [key, undefined];

    const option: Option = IMPORT_OPTIONS[key as ImportKey];
    const text = [value].flat().join(option.kind === 'pair' ? option.separator : ' ');
    return [key, within(`option ${key}`, () => parseOption(option, text, unit))];
  });
  return Object.fromEntries(entries) as ImportChoices;
}
