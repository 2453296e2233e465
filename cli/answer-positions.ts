import { once } from 'node:events';
import { InputError } from '../shared/src/errors.ts';
import type { World } from '../shared/src/world/world.ts';
import type { Flags } from './flags.ts';
import { lineBatches } from './input-lines.ts';
import { loadWorld } from './load-world.ts';
import { EXIT, printError, printLines, UsageError } from './output.ts';

const EMPTY_ROW = /^[\s,;"]*$/;
const HEADING = /^[\s"]*x[\s,;"]+(y[\s,;"]+)?z[\s,;"]*$/i;

/** A spreadsheet's #N/A or #DIV/0! is no comment: skipping it would shift every later answer. */
const COMMENT = /^\s*#(?!N\/A|[A-Z/0]+[!?])/;

const asksNothing = (line: string) => [EMPTY_ROW, HEADING, COMMENT].some((form) => form.test(line));

/** Prints a line for each position given or, with none, for each line of input as it comes. */
export async function answerPositions(
  file: string,
  positions: string[],
  flags: Flags,
  answer: (world: World, text: string) => string,
): Promise<void> {
  const unknown = [file, ...positions].find((word) => /^-[^\d.,]/.test(word));
  if (unknown) throw new UsageError(`unknown option '${unknown}'`);

  const { world } = await loadWorld(file, flags);

  /** A bad position gets a line too, so that answers stay in step with questions. */
  function reply(text: string, place: string): string {
    try {
      // Spreadsheets put quotes round their cells, and may end a row with a separator.
      return answer(world, text.replaceAll('"', '').trim().replace(/[,;]$/, ''));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;

      const message = `${place}: ${error.message}`;
      printError(message);
      process.exitCode = EXIT.badInput;
      return flags.json ? JSON.stringify({ error: message }) : 'error';
    }
  }

  if (positions.length > 0) {
    printLines(positions.map((text, index) => reply(text, `position ${index + 1}`)));
    return;
  }

  let number = 0;
  for await (const lines of lineBatches(process.stdin)) {
    const replies = lines.flatMap((line) => {
      number++;
      return asksNothing(line) ? [] : reply(line, `standard input: line ${number}`);
    });

    if (replies.length > 0) printLines(replies);
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}
