import { Command, Option } from 'commander';
import { version } from '../package.json';
import { FORMAT_IDS, FORMATS } from '../shared/src/formats/format-list.ts';
import { addFlags, addReadingFlags, importChoices, WRITE_OPTIONS, type Flags } from './flags.ts';

const JSON_HELP = 'print JSON';

/** Declares every command. Each one's code is loaded only when it runs. */
export function buildProgram(): Command {
  const program = new Command('terrainy')
    .description('Edit, query and convert terrains. +x is west, +z is north and y is up.')
    .version(version)
    .configureHelp({ minWidthToWrap: 20 })
    .exitOverride();

  const command = (usage: string, description: string) =>
    addReadingFlags(program.command(usage).description(description));

  command('open [file]', 'start the editor')
    .option('--browser', 'serve the editor to a browser')
    .action(async (file: string | undefined, flags: Flags) => {
      const options = importChoices(flags);
      const { openEditor } = await import('./commands/open.ts');
      await openEditor({ file, options, browser: flags.browser === true });
    });

  command('info <file>', "print a terrain's format, size, cells, heights and holes")
    .option('--json', JSON_HELP)
    .action(async (file: string, flags: Flags) => {
      await (await import('./commands/info.ts')).info(file, flags);
    });

  command('height <file> [positions...]', 'print the height at each position or line of input')
    .option('--offset', 'add the elevation offset')
    .option('--floors', 'list the floors that one can stand on, lowest first')
    .option('--json', `${JSON_HELP}, an object a line`)
    .addHelpText(
      'after',
      '\nQuote each position: "x z", "x y z" or AW notation such as "12.5N 3E".',
    )
    // A position such as "-5 3" looks like an option. The command tells them apart.
    .allowUnknownOption()
    .action(async (file: string, positions: string[], flags: Flags) => {
      await (await import('./commands/height.ts')).height(file, positions, flags);
    });

  const writable = FORMAT_IDS.filter((id) => FORMATS[id].writeOptions);
  const format = new Option('--format <format>', "in place of the output's extension");

  addFlags(
    command('convert <in> <out>', 'write a terrain in another format'),
    'Writing:',
    WRITE_OPTIONS,
  )
    .addOption(format.choices(writable).helpGroup('Writing:'))
    .option('--json', JSON_HELP)
    .action(async (input: string, output: string, flags: Flags) => {
      await (await import('./commands/convert.ts')).convert(input, output, flags);
    });

  return program;
}
