import { readFileSync } from 'node:fs';

/** The rows of a table of right answers in this folder, as lists of text. */
export function readCases(name) {
  return readFileSync(new URL(name, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));
}

export const heightOrNaN = (text) => (text === 'none' ? NaN : Number(text));
