import type { Command } from 'commander';
import { readingCommand, type Flags } from '../flags.ts';
import { writingFlags } from '../writing-flags.ts';

export function declareConvert(program: Command): void {
  const command = readingCommand(
    program,
    'convert <in> <out>',
    'write a terrain in another format',
  );

  writingFlags(command).action(async (input: string, output: string, flags: Flags) => {
    await (await import('../commands/convert.ts')).convert(input, output, flags);
  });
}
