import type { Report } from '#core/formats/report.ts';
import { formatAwNotation } from '#core/space/position.ts';
import { formatMetres } from '#core/space/units.ts';

/** What a file would lose, a sentence each. Empty when it keeps everything. */
export function lossesOf({ error, errorAt, dropped }: Report): string[] {
  const losses: string[] = [];
  if (error > 0) {
    const place = errorAt ? `, at ${formatAwNotation(errorAt)}` : '';
    losses.push(`Heights differ by up to ${formatMetres(error)} m${place}.`);
  }
  if (dropped.length > 0) losses.push(`Left out: ${dropped.join('; ')}.`);
  return losses;
}
