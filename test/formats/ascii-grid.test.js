import { expect, test } from 'vitest';
import { expectNear } from '../support/near.js';
import { mapOf, read, readFiles, refusal } from './in-memory.js';

const HEADER = 'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 2.5\nNODATA_value -9999\n';
const CLEAN = `${HEADER}1.25 -2 1234.5\n-9999 0.29 6\n`;
const commas = CLEAN.replaceAll('.', ',');
const padded = (text, mark) => text.replace(/^[a-z].*$/gim, `$&${mark}`);

test.each([
  ['as it is', CLEAN],
  ['with CRLF and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with CR, and no last one', CLEAN.replaceAll('\n', '\r').trim()],
  ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  [
    'in capitals, with tabs and blank lines',
    CLEAN.toUpperCase().replaceAll(' ', '\t ').replaceAll('\n', '\n\n'),
  ],
  ['with decimal commas', commas],
  ['as CSV', padded(CLEAN.replaceAll(' ', ','), ',')],
  ['as CSV with semicolons', padded(commas.replaceAll(' ', ';'), ';')],
  ['as CSV with quoted commas', commas.replace(/\S+/g, '"$&"').replaceAll(' ', ',')],
  ['as one quoted column', CLEAN.replace(/.+/g, '"$&"')],
  ['with grouped thousands', CLEAN.replace('1234.5', '1,234.5')],
  ['with grouped thousands and decimal commas', commas.replace('1234,5', '1.234,5')],
  ['with a title', `My valley\n${CLEAN}`],
  ['with rows broken anywhere', `${HEADER}1.25 -2\n1.2345E+03 nan +.29\n6\x1a`],
  [
    'with a float32 fill value',
    CLEAN.replace('-9999', '-3.4028235e38').replace('-9999', '-3.4028234663852886e+38'),
  ],
])('a grid opens %s', async (_name, content) => {
  const { world } = await read(content);
  expect(mapOf(world)).toEqual([125, -200, 123_450, NaN, 29, 600]);
  expect(world.terrain.grid.cellWidth).toBe(250);
});

test('1,500 alone is ambiguous, and an option settles it', async () => {
  const text = `${HEADER}1 2 3\n4 5 1,500\n`;
  const lastOf = async (comma) => mapOf((await read(text, { comma })).world)[5];

  expect(await refusal(read(text))).toMatch(/^in: line 8: "1,500" is ambiguous: give --comma/);
  expect([await lastOf('decimal'), await lastOf('thousands')]).toEqual([150, 150_000]);
});

test.each([
  [`${HEADER}1 2 3\n4 5\n`, 'call for 6 heights, but it has 5 (line 8 has 2)'],
  [`${HEADER}1 2 3 0\n4 5 6\n`, 'line 8: 3 columns and 2 rows call for 6 heights, but it has more'],
  [`${HEADER}1 2 3\n4 five 6\n`, 'line 8: "five" is not a number'],
  [CLEAN + CLEAN, 'line 9: a second grid begins'],
  ['ncols 3\n1 2 3\n', 'needs a whole number for nrows'],
  ['ncols 99999\nnrows 99999\ncellsize 1\n1\n', 'past the limit'],
])('a bad grid is refused: %#', async (text, message) => {
  expect(await refusal(read(text))).toContain(message);
});

test('cells in degrees become metres, unless a projection says that they are metres', async () => {
  const text = 'ncols 2\nnrows 2\nxllcorner 10\nyllcorner 59.999\ncellsize 0.001\n1 2\n3 4\n';
  const cellOf = async (others) => {
    const { grid } = (await readFiles({ 'a.asc': text, ...others })).world.terrain;
    return [grid.cellWidth, grid.cellLength];
  };

  // A degree at 60° is 55,800 m by 111,412 m.
  expectNear(await cellOf({}), [5580, 11_141.2], 0.1);
  expect(await cellOf({ 'a.prj': 'PROJCS["x",GEOGCS[],UNIT["Meter",1.0]]' })).toEqual([0.1, 0.1]);
});
