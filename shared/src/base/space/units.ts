import { InputError, quote } from '../errors.ts';

/** What a number without a unit means when a person types it. */
export type LengthUnit = 'm' | 'cm';

const NUMBER = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:e([+-]?\d+))?$/i;
const POWER_OF_TEN: Record<string, number> = { mm: -1, cm: 0, m: 2, km: 5 };
const CENTIMETRES_PER_FOOT = 30.48;

/**
 * Reads a decimal number times 10^shift, or NaN. Shifting the exponent in the text keeps
 * 0.29 m exactly 29 cm, which multiplying by 100 would not.
 */
export function readDecimal(text: string, shift = 0): number {
  const match = NUMBER.exec(text.trim().replace('−', '-'));
  if (!match) return NaN;

  const value = Number(`${match[1]}e${Number(match[2] ?? 0) + shift}`);
  return Number.isFinite(value) ? value : NaN;
}

export function parseNumber(text: string, shift = 0): number {
  // "1,5" can only be a decimal comma, but "1,500" is 1.5 to some people and 1500 to others.
  if (/^\s*[+−-]?[1-9]\d{0,2},\d{3}\s*$/.test(text)) {
    throw new InputError(`${quote(text)} is ambiguous: use a point for decimals, and no grouping`);
  }

  const value = readDecimal(text.replace(',', '.'), shift);
  if (Number.isNaN(value)) throw new InputError(`${quote(text)} is not a number`);
  return value;
}

/** Reads `12.5`, `30 cm`, `2km` or `6 ft` as centimetres. */
export function parseLength(text: string, bareUnit: LengthUnit = 'm'): number {
  const suffix = /(?<=[\d.\s])(mm|cm|km|m|ft)\s*$/i.exec(text);
  const unit = suffix ? suffix[1].toLowerCase() : bareUnit;
  const digits = text.slice(0, suffix?.index);

  if (unit === 'ft') return parseNumber(digits) * CENTIMETRES_PER_FOOT;
  return parseNumber(digits, POWER_OF_TEN[unit]);
}

/** At most `decimals` places, with no trailing zeros and never "-0". */
export function formatNumber(value: number, decimals: number): string {
  const text = value.toFixed(decimals);
  // From 1e21 up, toFixed writes an exponent, whose zeros must stay.
  const trimmed = /\.\d+$/.test(text) ? text.replace(/\.?0+$/, '') : text;
  return trimmed === '-0' ? '0' : trimmed;
}

/** Centimetres as a number of metres, good to 0.001 cm. */
export function formatMetres(centimetres: number): string {
  return formatNumber(centimetres / 100, 5);
}

/** The same for a builder to read: to the millimetre, unless it is less than a centimetre. */
export function formatShownMetres(centimetres: number): string {
  return formatNumber(centimetres / 100, Math.abs(centimetres) < 1 ? 5 : 3);
}

export function formatLength(centimetres: number, unit: LengthUnit): string {
  return unit === 'm' ? formatMetres(centimetres) : formatNumber(centimetres, 3);
}

/** A whole number with commas between the thousands. */
export function formatInteger(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${formatInteger(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** AW's rounding: halves go away from zero. Never gives −0. */
export function roundHalfAway(value: number): number {
  return value < 0 ? 0 - Math.round(-value) : Math.round(value) + 0;
}

/** A length to be read at a glance: metres to the centimetre, or kilometres to the metre. */
export function formatDistance(centimetres: number): string {
  const size = Math.abs(centimetres);
  if (size >= 100_000) return `${formatNumber(centimetres / 100_000, 3)} km`;
  return `${formatNumber(centimetres / 100, size < 1 ? 5 : 2)} m`;
}
