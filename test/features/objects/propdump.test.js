import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_OBJECTS, readPropdump, writePropdump } from '#core/features/objects/propdump.ts';
import { publicData } from '../../support/skip.js';

const latin = (text) => Buffer.from(text, 'latin1');

const rowsOf = ({ x, y, z, model, models }) =>
  Array.from(x, (_, at) => [models[model[at]], x[at], y[at], z[at]]);

test("a name before version 5 is in Windows' own code page", () => {
  const dump = latin('propdump version 3\r\n7 11 0 0 0 0 0 0 10 0 0 \x80 al\x92s.rwx\r\n');
  expect(readPropdump(dump).models).toEqual(['€ al’s.rwx']);
});

describe.each([
  [2, '900 8 4 3', 'caf\xe9.rwxa\x80\x7fbrun'],
  [3, '900 10 -20 8 4 3', 'caf\xe9.rwxa\x80\x7fbrun'],
  [4, '900 10 -20 0 8 4 3 2', 'caf\xe9.rwxa\x80\x7fbrun00ff'],
  [5, '900 10 -20 0 9 4 3 2', 'caf\xc3\xa9.rwxa\x80\x7fbrun00ff'],
])('version %i', (version, numbers, text) => {
  const dump = (y) =>
    latin(`propdump version ${version}\r\n7 11 -150 ${y} 250 ${numbers} ${text}\r\n`);

  test('gives the position and the model', () => {
    expect(rowsOf(readPropdump(dump(95)))).toEqual([['café.rwx', -150, 95, 250]]);
  });

  test('changes only the digits of y', () => {
    expect(Buffer.from(writePropdump(readPropdump(dump(95)), Int32Array.of(-200)))).toEqual(
      dump(-105),
    );
  });
});

const plain = (a, b) =>
  `propdump version 2\n1 0 5 ${a} 5 0 4 2 0 wall10\n1 0 6 +007 6 0 0 0 0\n1 0 7 ${b} 7 0 3 0 0 <b>\n`;

test.each([
  ['CR', (text) => latin(text.replaceAll('\n', '\r'))],
  ['no last newline', (text) => latin(text.trim())],
  [
    'blank lines and an end of file',
    (text) => latin(`\n${text.replaceAll('\n', '\r\n \r\n')}\x1a`),
  ],
  ['tabs and runs of spaces', (text) => latin(text.replaceAll(' ', ' \t '))],
  ['capitals', (text) => latin(text.replace('propdump version', 'PropDump VERSION'))],
  ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['joined dumps', (text) => Buffer.from(text.replace('\n1 0 7', '\n\ufeffpropdump version 2$&'))],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a dump saved with %s is read, and goes back the same way', (_, save) => {
  const dump = readPropdump(save(plain(10, -1)));

  expect(rowsOf(dump)).toEqual([
    ['wall', 5, 10, 5],
    ['', 6, 7, 6],
    ['<b>', 7, -1, 7],
  ]);
  expect(Buffer.from(writePropdump(dump, Int32Array.of(990, 0, 1)))).toEqual(save(plain(1000, 0)));
});

test.each([
  ['', 'it is empty'],
  [
    '\nelevdump version 1',
    'line 2: a propdump begins "propdump version N", not "elevdump version 1"',
  ],
  ['propdump version 6', 'line 1: propdump version "6" is unknown: 2 to 5 can be read'],
  ['propdump version 3\n\n1 0 5 5', 'line 3: it ends before its z'],
  [
    'propdump version 2\n1 0 5 1.5 5 0 1 0 0 a',
    'line 2: its y is "1.5", which is not a whole number',
  ],
  [
    'propdump version 2\n1 0 2147483648 1 5 0 1 0 0 a',
    'line 2: its x is "2147483648", past the limit',
  ],
  [
    'propdump version 2\n1 0 5 1 5 0 9 0 0 wall',
    'line 2: its model length is 9, but its text is 4 long',
  ],
])('%j is refused', (text, message) => {
  expect(() => readPropdump(latin(text))).toThrow(message);
});

describe.each([
  ['a line break', 'Welcome\r\x7fto my home'],
  ['a lone CR', 'Welcome\rhome'],
  ['a CR at its end', 'Welcome\r'],
  ['what looks like an object', 'See\r1 0 9 9 9 0 1 0 0 a'],
  ['what looks like a header', 'See\rpropdump version 9'],
])('a text that holds %s', (_, text) => {
  const dump = (y, ending) =>
    latin(
      [
        'propdump version 4',
        `1 0 5 ${y} 5 0 0 0 0 4 ${text.length} 0 0 sign${text}`,
        `1 0 6 ${y} 6 0 0 0 2 4 0 ${text.length} 2 zone${text}00ff`,
        `1 0 7 ${y} 7 0 0 0 0 4 0 0 0 tree`,
      ].join(ending),
    );

  test.each(['\r\n', '\n', '\r'])('is ended by its lengths, between endings of %j', (ending) => {
    const read = readPropdump(dump(0, ending));
    expect(read.models).toEqual(['sign', 'zone', 'tree']);
    expect(Buffer.from(writePropdump(read, Int32Array.of(12, 12, 12)))).toEqual(dump(12, ending));
  });
});

test.each([
  ['a CR that became a line ending', '4 7 0 signa\r\n\x7fb cd', [2, 4]],
  ['a CR after letters that became UTF-8', '4 6 0 sign\xc3\xa9\r\x7fb c', [2, 3]],
  ['its last blanks trimmed', '4 5 0 signa', [2, 3]],
  ['lengths that happen to end with the next object', '4 25 0 signa', [2, 3]],
])('a text with %s does not take the next object with it', (_, text, lines) => {
  const dump = `propdump version 2\r\n1 0 5 0 5 0 ${text}\r\n1 0 7 0 7 0 4 0 0 tree\r\n`;
  const { models, line } = readPropdump(latin(dump));
  expect([models, [...line]]).toEqual([['sign', 'tree'], lines]);
});

test('too many objects are refused before any is read', () => {
  const text = `propdump version 2\n${'0 0 0 ?\n'.repeat(MAX_OBJECTS + 1)}`;
  expect(() => readPropdump(latin(text))).toThrow('past the limit of 2,000,000 objects');
});

test('a height that a server cannot hold is not written', () => {
  const dump = readPropdump(latin(plain(2 ** 31 - 1, 0)));
  expect(() => writePropdump(dump, Int32Array.of(1, 0, 0))).toThrow(
    'line 2: y would be 2147483648',
  );
});

test("a real server's dump is read", (context) => {
  const bytes = readFileSync(publicData(context, 'aw/proplemuria.txt'));
  expect(rowsOf(readPropdump(bytes))).toEqual([['tracteur1', 0, 0, 0]]);
});
