import { InputError, placed, quote } from '../errors.ts';
import type { Schema } from '../options/schema.ts';
import type { World } from '../world/world.ts';
import type { WriteChoices } from './codec.ts';
import { FORMATS, type FormatId } from './format-list.ts';
import type { Output } from './report.ts';

/** Works out what a file will hold and lose, or refuses, before any byte is encoded. */
export async function planOutput(
  world: World,
  format: FormatId,
  name: string,
  options: WriteChoices = {},
): Promise<Output> {
  const { writeOptions, load } = FORMATS[format];

  try {
    const { plan } = await load();
    if (!plan || !writeOptions) throw new InputError(`${format} can be read but not written`);

    checkChoices(format, writeOptions, options);
    return plan(world, name, options);
  } catch (error) {
    throw placed(name, error);
  }
}

function checkChoices(format: FormatId, schema: Schema, options: WriteChoices): void {
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(schema, key)) throw new InputError(`${format} has no option ${quote(key)}`);

    const option = schema[key];
    if (option.kind === 'choice' && !option.choices.some((choice) => choice === value)) {
      throw new InputError(`${key} must be one of ${option.choices.map(quote).join(', ')}`);
    }
  }
}
