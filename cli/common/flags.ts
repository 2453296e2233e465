import { Option, type Command } from 'commander';
import { within } from '#core/base/errors.ts';
import { flagOf, parseOption, placeholderOf } from '#core/base/options/option-text.ts';
import type { Choices, Schema } from '#core/base/options/schema.ts';
import type { LengthUnit } from '#core/base/space/units.ts';
import { COMPANION_KEYS, COMPANIONS, type Companions } from '#core/exchange/companions.ts';
import { PRESET_IDS, type PresetId } from '#core/exchange/presets/export-options.ts';
import { IMPORT_OPTIONS, type ImportChoices } from '#core/formats/common/import-options.ts';
import { FORMAT_IDS, FORMATS } from '#core/formats/format-list.ts';
import { asUsage, UsageError } from './output.ts';

/** As typed. A schema's values are read only once `--unit` is known, wherever it stood. */
export interface Flags {
  readonly unit: LengthUnit;
  readonly axes?: PresetId;
  /** These two are settled from `axes`. */
  readonly readingUnit?: LengthUnit;
  readonly isZUp?: boolean;
  readonly [key: string]: string | readonly string[] | boolean | undefined;
}

export const JSON_HELP = 'print JSON';

/** Every format's options for writing. Formats that share a flag share its meaning. */
export const WRITE_OPTIONS: Schema = Object.fromEntries(
  FORMAT_IDS.flatMap((id) => Object.entries(FORMATS[id].writeOptions ?? {})),
);

export function addFlags(command: Command, heading: string, schema: Schema): Command {
  for (const [key, option] of Object.entries(schema)) {
    const value = option.kind === 'flag' ? '' : ` <${placeholderOf(option)}>`;
    command.addOption(new Option(flagOf(key) + value, option.help).helpGroup(heading));
  }
  return command;
}

export const unitOption = () =>
  new Option('--unit <unit>', 'the unit of lengths, typed and printed')
    .choices(['m', 'cm'])
    .default('m');

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** A command that reads a terrain, with the flags that all such commands share. */
export function readingCommand(program: Command, usage: string, description: string): Command {
  const command = program.command(usage).description(description).addOption(unitOption());
  command.option('--geo', 'positions are LAT,LON in degrees, with any height after them');
  addFlags(command, 'Reading:', IMPORT_OPTIONS);

  for (const [key, { placeholder, help, repeatable }] of Object.entries(COMPANIONS)) {
    const option = new Option(`${flagOf(key)} <${placeholder}>`, help).helpGroup('Reading:');
    if (repeatable) option.argParser(collect);
    command.addOption(option);
  }
  return command;
}

/** The options for reading keep their unit, so that they say of a file what they said to its export. */
async function settleAxes(command: Command): Promise<void> {
  const { axes, axesOrigin, unit: readingUnit } = command.opts<Flags>();
  if (!axes && axesOrigin !== undefined) throw new UsageError('--axes-origin needs --axes');
  if (!axes) return;

  const { unit, isZUp } = (await import('#core/exchange/presets/axes.ts')).termsOf(axes);
  command.setOptionValue('isZUp', isZUp).setOptionValue('readingUnit', readingUnit);
  if (command.getOptionValueSource('unit') === 'default') {
    command.setOptionValue('unit', unit === 1 ? 'cm' : 'm');
  }
}

/** A command that asks about positions. It must take and give them through `Positions`. */
export function queryCommand(program: Command, usage: string, description: string): Command {
  const axes = new Option('--axes <preset>', "take and give that engine's axes, unit and origin");
  return readingCommand(program, usage, description)
    .addOption(axes.choices(PRESET_IDS))
    .option('--axes-origin <position>', 'where the export put that origin, in our terms')
    .hook('preAction', settleAxes);
}

/** A query that answers positions, or else each line of its input. */
export function pipeCommand(program: Command, name: string, description: string): Command {
  return (
    queryCommand(program, `${name} <file> [positions...]`, description)
      .option('--watch', 'read the file again whenever it changes, while answering input')
      // A position such as "-5 3" looks like an option. The command tells them apart.
      .allowUnknownOption()
  );
}

/** Undefined for a flag that was not given. */
export function readFlag<T>(
  flags: Flags,
  key: string,
  parse: (text: string, unit: LengthUnit) => T,
) {
  if (flags[key] === undefined) return undefined;
  return asUsage(() => within(flagOf(key), () => parse(String(flags[key]), flags.unit)));
}

export function readFlags<S extends Schema>(schema: S, flags: Flags): Choices<S> {
  const entries = Object.entries(schema).map(([key, option]) => [
    key,
    readFlag(flags, key, (text, unit) => parseOption(option, text, unit)),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Choices<S>;
}

/** The values of a flag that may be given any number of times. */
export const listFlag = (flags: Flags, key: string) => [flags[key] ?? []].flat().map(String);

export const readingUnitOf = (flags: Flags) => flags.readingUnit ?? flags.unit;

export function importChoices(flags: Flags): ImportChoices {
  return readFlags(IMPORT_OPTIONS, { ...flags, unit: readingUnitOf(flags) });
}

export function companionsOf(flags: Flags): Companions {
  return Object.fromEntries(COMPANION_KEYS.map((key) => [key, listFlag(flags, key)]));
}
