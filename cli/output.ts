import { InputError } from '../shared/src/errors.ts';
import { formatLength, type LengthUnit } from '../shared/src/space/units.ts';

export const EXIT = { badInput: 1, wrongUsage: 2 };

/** The command was typed wrongly, as opposed to a file or a position being bad. */
export class UsageError extends InputError {}

export function printError(message: string): void {
  process.stderr.write(`error: ${message}\n`);
}

export function printNotes(notes: readonly string[]): void {
  for (const note of notes) process.stderr.write(`note: ${note}\n`);
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** A length for JSON: the number that the text shows, or null for none. */
export function jsonLength(centimetres: number, unit: LengthUnit): number | null {
  return Number.isFinite(centimetres) ? Number(formatLength(centimetres, unit)) : null;
}
