import { once } from 'node:events';
import { InputError } from '../../shared/src/errors.ts';
import { floorAt, floorsAt } from '../../shared/src/floors/floors.ts';
import { heightAt } from '../../shared/src/query/height.ts';
import { parseCoordinates, readAwNotation } from '../../shared/src/space/position.ts';
import { formatLength } from '../../shared/src/space/units.ts';
import { groundAt, type World } from '../../shared/src/world/world.ts';
import type { Flags } from '../flags.ts';
import { lineBatches } from '../input-lines.ts';
import { loadWorld } from '../load-world.ts';
import { EXIT, jsonLength, printError, printLines, UsageError } from '../output.ts';

const EMPTY_ROW = /^[\s,;"]*$/;
const HEADING = /^[\s"]*x[\s,;"]+(y[\s,;"]+)?z[\s,;"]*$/i;

/** A spreadsheet's #N/A or #DIV/0! is no comment: skipping it would shift every later answer. */
const COMMENT = /^\s*#(?!N\/A|[A-Z/0]+[!?])/;

const asksNothing = (line: string) => [EMPTY_ROW, HEADING, COMMENT].some((form) => form.test(line));

export async function height(file: string, positions: string[], flags: Flags): Promise<void> {
  const unknown = [file, ...positions].find((word) => /^-[^\d.,]/.test(word));
  if (unknown) throw new UsageError(`unknown option '${unknown}'`);

  const { world } = await loadWorld(file, flags);

  if (positions.length > 0) {
    printLines(positions.map((text, index) => reply(world, text, flags, `position ${index + 1}`)));
    return;
  }

  let number = 0;
  for await (const lines of lineBatches(process.stdin)) {
    const replies = lines.flatMap((line) => {
      number++;
      return asksNothing(line) ? [] : reply(world, line, flags, `standard input: line ${number}`);
    });

    if (replies.length > 0) printLines(replies);
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}

/** A bad position gets a line too, so that answers stay in step with questions. */
function reply(world: World, text: string, flags: Flags, place: string): string {
  try {
    return answer(world, text, flags);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;

    const message = `${place}: ${error.message}`;
    printError(message);
    process.exitCode = EXIT.badInput;
    return flags.json ? JSON.stringify({ error: message }) : 'error';
  }
}

function answer(world: World, text: string, { unit, offset, floors, json }: Flags): string {
  // Spreadsheets put quotes round their cells, and may end a row with a separator.
  const bare = text.replaceAll('"', '').trim().replace(/[,;]$/, '');
  const notation = readAwNotation(bare);
  const { x, y, z } = notation ?? parseCoordinates(bare, unit);

  const print = (found: number) => (Number.isNaN(found) ? 'none' : formatLength(found, unit));
  const object = (result: object) =>
    JSON.stringify({ x: jsonLength(x, unit), z: jsonLength(z, unit), ...result });

  if (floors) {
    const heights = floorsAt(world, x, z).flatMap((floor) => (floor.standable ? floor.height : []));
    if (json) return object({ floors: heights.map((found) => jsonLength(found, unit)) });
    return heights.map(print).join(' ') || 'none';
  }

  // AW notation often carries the altitude where it was copied, which does not ask for a floor.
  const wantsFloor = !notation && y !== undefined;
  const ground = () => (offset ? groundAt(world, x, z) : heightAt(world.terrain, x, z));
  const found = wantsFloor ? floorAt(world, x, y, z) : ground();
  return json ? object({ height: jsonLength(found, unit) }) : print(found);
}
