/** Latitude and longitude, as people type them and as maps and GPS units print them. */
import { formatNumber } from './units.ts';

/** Degrees north and east: WGS 84 on Earth, and the body's own elsewhere. */
export interface LatLon {
  readonly latitude: number;
  readonly longitude: number;
}

export interface TypedLatLon extends LatLon {
  /** Whether hemispheres or degree signs show what it is. Bare numbers might be lengths. */
  readonly isMarked: boolean;
  /** What follows the two angles, which may be a height. */
  readonly rest: string;
}

/** A ten-millionth of a degree is about a centimetre. */
const DECIMALS = 7;
const LONGEST_TEXT = 100;

const NUMBER = String.raw`(\d+(?:\.\d*)?|\.\d+)`;
const ANGLE = new RegExp(
  `^([+-]?)${NUMBER}(?:[°: ] ?(?:${NUMBER}(?:[': ] ?(?:${NUMBER}"?)?)?)?)?$`,
);
const PART = String.raw`[\d.°'": ]+?`;
const LETTERS_AFTER = new RegExp(
  `^(${PART}) ?([NSEW])[,; ]*(${PART}) ?([NSEW])(?:[,; ]+(.*))?$`,
  'i',
);
const LETTERS_BEFORE = new RegExp(
  `^([NSEW]) ?(${PART})[,; ]*([NSEW]) ?(${PART})(?:[,;] ?(.*))?$`,
  'i',
);

function plainMarks(text: string): string {
  return text
    .replace(/[−–]/g, '-')
    .replace(/[º˚]/g, '°')
    .replace(/[′’]/g, "'")
    .replace(/[″”]|''/g, '"')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[°'"])/g, '')
    .trim();
}

/** Degrees, with minutes and seconds or without. NaN if it is none. */
function degreesIn(text: string): number {
  // A spreadsheet writes a small angle with an exponent.
  if (/\de[+-]\d/i.test(text)) return Number(text);

  const [, sign, ...parts] = ANGLE.exec(text.trim()) ?? [];
  const [degrees, minutes = 0, seconds = 0] = parts.filter(Boolean).map(Number);
  const onlyLastHasFraction = parts.every((part, at) => !parts[at + 1] || !part.includes('.'));
  if (!onlyLastHasFraction || minutes >= 60 || seconds >= 60) return NaN;
  return (sign === '-' ? -1 : 1) * (degrees + minutes / 60 + seconds / 3600);
}

const toward = (letter: string, degrees: number) => (/[SW]/i.test(letter) ? 0 - degrees : degrees);

/** One angle alone, as a table's cell has it. NaN if it is none, or lies along the other axis. */
export function readAngle(text: string, axis: keyof LatLon): number {
  if (text.length > LONGEST_TEXT) return NaN;
  const plain = plainMarks(text).replace(',', '.');
  const ends =
    axis === 'latitude'
      ? /^[NS](?! ?[+-])|(?<!^[+-].*)[NS]$/i
      : /^[EW](?! ?[+-])|(?<!^[+-].*)[EW]$/i;
  return toward(ends.exec(plain)?.[0] ?? '', degreesIn(plain.replace(ends, '')));
}

/** Longitudes may run to 360, as some maps count them. */
export const isOnGlobe = ({ latitude, longitude }: LatLon) =>
  Math.abs(latitude) <= 90 && longitude >= -180 && longitude <= 360;

/** Reads `44.27N 71.3W`, `N 44° 16.2' W 71° 18'` or `44.27, -71.3`. Without letters, latitude is first. */
export function readLatLon(text: string): TypedLatLon | undefined {
  if (text.length > LONGEST_TEXT) return undefined;

  let plain = plainMarks(text).replace(/^[([](.*)[)\]]$/, '$1');
  // Where there is no point and something else parts the numbers, a comma is a decimal one.
  if (!plain.includes('.') && /[ ;°NSEW]/i.test(plain.replace(/ ?[a-z]*[mt]$/i, ''))) {
    plain = plain.replace(/(?<=\d),(?=\d)/g, '.');
  }

  const found = withLetters(plain) ?? withSigns(plain);
  return isOnGlobe(found) ? found : undefined;
}

function withLetters(text: string): TypedLatLon | undefined {
  const after = LETTERS_AFTER.exec(text);
  const match = after ?? LETTERS_BEFORE.exec(text);
  if (!match) return undefined;

  const found = { latitude: NaN, longitude: NaN, isMarked: true, rest: match[5] ?? '' };
  for (const at of [1, 3]) {
    const [letter, angle] = after ? [match[at + 1], match[at]] : [match[at], match[at + 1]];
    found[/[NS]/i.test(letter) ? 'latitude' : 'longitude'] = toward(letter, degreesIn(angle));
  }
  return found;
}

function withSigns(text: string): TypedLatLon {
  const joined = text.replace(/(?<=[°']) (?=[\d.]+['"])/g, '');
  const [first, second = '', ...rest] = joined.split(/ ?[,;] ?| /);
  return {
    latitude: degreesIn(first),
    longitude: degreesIn(second),
    isMarked: text.includes('°'),
    rest: rest.join(' '),
  };
}

export const formatDegrees = (degrees: number) => formatNumber(degrees, DECIMALS);

/** With degree signs, so that it cannot be taken for Active Worlds notation. */
export function formatLatLon({ latitude, longitude }: LatLon): string {
  const angle = (degrees: number, positive: string, negative: string) => {
    const size = formatDegrees(Math.abs(degrees));
    return `${size}°${degrees < 0 && size !== '0' ? negative : positive}`;
  };
  return `${angle(latitude, 'N', 'S')} ${angle(longitude, 'E', 'W')}`;
}
