import { InputError } from '../../errors.ts';

export const PAETH = 4;

function paeth(left: number, above: number, diagonal: number): number {
  const toLeft = Math.abs(above - diagonal);
  const toAbove = Math.abs(left - diagonal);
  const toDiagonal = Math.abs(left + above - 2 * diagonal);

  if (toLeft <= toAbove && toLeft <= toDiagonal) return left;
  return toAbove <= toDiagonal ? above : diagonal;
}

/** Undoes a row's filter in place. `back` is the bytes in a pixel, and at least 1. */
export function unfilter(filter: number, row: Uint8Array, above: Uint8Array, back: number): void {
  const { length } = row;

  switch (filter) {
    case 0:
      return;
    case 1:
      for (let at = back; at < length; at++) row[at] += row[at - back];
      return;
    case 2:
      for (let at = 0; at < length; at++) row[at] += above[at];
      return;
    case 3:
      for (let at = 0; at < back; at++) row[at] += above[at] >> 1;
      for (let at = back; at < length; at++) row[at] += (row[at - back] + above[at]) >> 1;
      return;
    case PAETH:
      for (let at = 0; at < back; at++) row[at] += above[at];
      for (let at = back; at < length; at++) {
        row[at] += paeth(row[at - back], above[at], above[at - back]);
      }
      return;
    default:
      throw new InputError(`filter ${filter} is not one of PNG's, so it is damaged`);
  }
}

/** A row as it is stored: the filter's number, then the bytes. Paeth suits smooth ground. */
export function filterPaeth(row: Uint8Array, above: Uint8Array, back: number): Uint8Array {
  const stored = new Uint8Array(row.length + 1);
  stored[0] = PAETH;

  for (let at = 0; at < back; at++) stored[at + 1] = row[at] - above[at];
  for (let at = back; at < row.length; at++) {
    stored[at + 1] = row[at] - paeth(row[at - back], above[at], above[at - back]);
  }
  return stored;
}
