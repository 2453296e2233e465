import { expect, test } from 'vitest';
import { InputError } from '#core/base/errors.ts';
import {
  counted,
  formatLength,
  formatNumber,
  formatShownMetres,
  parseLength,
  roundHalfAway,
} from '#core/base/space/units.ts';

test.each([
  ['12.5', 1250],
  ['0.29', 29],
  ['-.5', -50],
  ['−2', -200],
  ['1,5', 150],
  ['0,125', 12.5],
  ['30 cm', 30],
  ['5mm', 0.5],
  [' 2KM ', 200_000],
  ['1e-2m', 1],
  ['100 ft', 3048],
])('%j is exactly %d cm', (text, centimetres) => {
  expect(parseLength(text)).toBe(centimetres);
});

test('a typed unit overrides the bare one', () => {
  expect(parseLength('7', 'cm')).toBe(7);
  expect(parseLength('7 m', 'cm')).toBe(700);
});

test.each(['', 'm', '1.2.3', '0x10', 'Infinity', '1e400', '3 yd', '1 2'])('refuses %j', (text) => {
  expect(() => parseLength(text)).toThrow(InputError);
});

test.each(['1,500', '-1,500', '−1,500', '1,500 m'])('will not guess at %j', (text) => {
  expect(() => parseLength(text)).toThrow('ambiguous');
});

test.each([
  [100, 2, '100'],
  [100, 0, '100'],
  [1.256, 2, '1.26'],
  [10.5, 3, '10.5'],
  [-0.0001, 2, '0'],
  [1.5e30, 2, '1.5e+30'],
])('%d to %i places is %s', (value, decimals, text) => {
  expect(formatNumber(value, decimals)).toBe(text);
});

test('a builder is shown millimetres, and every digit of what is less than a centimetre', () => {
  expect([3087.4321, -100, 0.04].map(formatShownMetres)).toEqual(['30.874', '-1', '0.0004']);
});

test('lengths are printed to 0.001 cm in either unit', () => {
  expect(formatLength(1234.5678, 'm')).toBe('12.34568');
  expect(formatLength(1234.5678, 'cm')).toBe('1234.568');
});

test('counts are grouped and their nouns agree', () => {
  const phrases = [1, 0, 999, 1_234_567].map((count) => counted(count, 'hole'));
  expect(phrases).toEqual(['1 hole', '0 holes', '999 holes', '1,234,567 holes']);
});

test('halves round away from zero, and never to −0', () => {
  expect([0.5, -0.5, 2.5, -2.5, 1.49, -0.4, -0].map(roundHalfAway)).toEqual([
    1, -1, 3, -3, 1, 0, 0,
  ]);
});
