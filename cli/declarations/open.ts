import type { Command } from 'commander';
import { companionsOf, importChoices, readingCommand, type Flags } from '../flags.ts';

export function declareOpen(program: Command): void {
  readingCommand(program, 'open [file]', 'start the editor')
    .option('--browser', 'serve the editor to a browser')
    .action(async (file: string | undefined, flags: Flags) => {
      const [options, companions] = [importChoices(flags), companionsOf(flags)];
      const { openEditor } = await import('../commands/open.ts');
      await openEditor({ file, options, companions, browser: flags.browser === true });
    });
}
