import { Option, type Command } from 'commander';
import { FORMAT_IDS, FORMATS } from '../../shared/src/formats/format-list.ts';
import { addFlags, JSON_HELP, readingCommand, WRITE_OPTIONS, type Flags } from '../flags.ts';

export function declareConvert(program: Command): void {
  const writable = FORMAT_IDS.filter((id) => FORMATS[id].writeOptions);
  const format = new Option('--format <format>', "in place of the output's extension");

  addFlags(
    readingCommand(program, 'convert <in> <out>', 'write a terrain in another format'),
    'Writing:',
    WRITE_OPTIONS,
  )
    .addOption(format.choices(writable).helpGroup('Writing:'))
    .option('--json', JSON_HELP)
    .action(async (input: string, output: string, flags: Flags) => {
      await (await import('../commands/convert.ts')).convert(input, output, flags);
    });
}
