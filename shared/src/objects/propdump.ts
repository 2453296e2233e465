/** Active Worlds' propdump. Only positions and model names are read, and only heights are written. */
import { InputError, placed, quote } from '../errors.ts';
import { joined } from '../formats/bytes/chunks.ts';
import { encodingOf } from '../formats/bytes/text.ts';
import { grouped } from '../space/units.ts';

export const MAX_PROPDUMP_BYTES = 1 << 28;
export const MAX_OBJECTS = 2_000_000;

/** A file, and an index of its objects in the file's order. */
export interface Propdump {
  readonly bytes: Uint8Array;
  /** Whole centimetres, in world space. */
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly z: Int32Array;
  /** Counted from 1. */
  readonly line: Int32Array;
  /** Where the text of y lies in `bytes`, half-open. */
  readonly yFrom: Int32Array;
  readonly yTo: Int32Array;
  /** A place in `models`. */
  readonly model: Int32Array;
  readonly models: readonly string[];
}

const PLACE = ['owner', 'time', 'x', 'y', 'z', 'yaw'];
const LENGTHS = ['model length', 'description length', 'action length'];
const TYPED = [...PLACE, 'tilt', 'roll', 'type', ...LENGTHS, 'data length'];

/** The numbers that begin a line, by version. */
const FIELDS = new Map([
  ['2', [...PLACE, ...LENGTHS]],
  ['3', [...PLACE, 'tilt', 'roll', ...LENGTHS]],
  ['4', TYPED],
  ['5', TYPED],
]);

const [X, Y, Z] = ['x', 'y', 'z'].map((name) => PLACE.indexOf(name));

/** A server keeps positions in 32 bits. */
const MAX_POSITION = 2 ** 31 - 1;

/** Servers allow 255 bytes. No more than this of a name is kept for showing. */
const LONGEST_NAME = 1024;

const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const HEADER = /^[ \t]*propdump[ \t]+version[ \t]+(\S+)\s*$/i;
const WORD = /[ \t]*([^ \t]*)/y;

/** Joined files leave byte-order marks, and DOS's end of file, at the start of a line. */
// eslint-disable-next-line no-control-regex
const MARKS = /^(?:\xef\xbb\xbf|\ufeff|\x1a){0,4}/;

export function checkPropdumpSize(bytes: number): void {
  if (bytes > MAX_PROPDUMP_BYTES) {
    throw new InputError("it is larger than a propdump's limit of 256 MiB");
  }
}

export function readPropdump(bytes: Uint8Array): Propdump {
  checkPropdumpSize(bytes.length);
  const encoding = encodingOf(bytes);
  const width = encoding === 'utf-8' ? 1 : 2;
  const text = charactersOf(bytes, encoding);

  let count = 0;
  forEachObject(text, () => {
    if (++count > MAX_OBJECTS) {
      throw new InputError(`it is past the limit of ${grouped(MAX_OBJECTS)} objects`);
    }
  });

  const [x, y, z, line, yFrom, yTo, model] = Array.from({ length: 7 }, () => new Int32Array(count));
  const places = new Map<string, number>();
  const models: string[] = [];
  let index = 0;

  forEachObject(text, (content, version, number, start) => {
    const object = parseObject(content, version);
    [x[index], y[index], z[index]] = object.position;
    line[index] = number;
    yFrom[index] = width * (start + object.yFrom);
    yTo[index] = width * (start + object.yTo);

    const key = version + object.name;
    if (!places.has(key)) {
      places.set(key, models.length);
      models.push(width === 1 ? decodeName(object.name, version) : object.name);
    }
    model[index++] = places.get(key) ?? 0;
  });
  return { bytes, x, y, z, line, yFrom, yTo, model, models };
}

/** The same file, with each object lifted by so many whole centimetres. */
export function writePropdump(dump: Propdump, lifts: Int32Array): Uint8Array {
  const encoding = encodingOf(dump.bytes);
  const parts: Uint8Array[] = [];
  let copied = 0;

  lifts.forEach((lift, index) => {
    if (lift === 0) return;

    const y = dump.y[index] + lift;
    if (Math.abs(y) > MAX_POSITION) {
      throw new InputError(`line ${dump.line[index]}: y would be ${y}, past the limit of 32 bits`);
    }
    parts.push(dump.bytes.subarray(copied, dump.yFrom[index]), digitsOf(y, encoding));
    copied = dump.yTo[index];
  });
  return joined([...parts, dump.bytes.subarray(copied)]);
}

function digitsOf(number: number, encoding: string): Uint8Array {
  const codes = Array.from(String(number), (digit) => digit.charCodeAt(0));
  if (encoding === 'utf-8') return Uint8Array.from(codes);
  return Uint8Array.from(
    codes.flatMap((code) => (encoding === 'utf-16le' ? [code, 0] : [0, code])),
  );
}

/** One character for each byte, or in UTF-16 each pair, so that a place in it is one in the file. */
function charactersOf(bytes: Uint8Array, encoding: string): string {
  if (encoding !== 'utf-8') return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);

  const pieces: string[] = [];
  for (let from = 0; from < bytes.length; from += 1 << 13) {
    const piece = bytes.subarray(from, from + (1 << 13));
    pieces.push(Reflect.apply(String.fromCharCode, null, piece) as string);
  }
  return pieces.join('');
}

function decodeName(characters: string, version: string): string {
  const bytes = Uint8Array.from(characters, (character) => character.charCodeAt(0));
  return new TextDecoder(version === '5' ? 'utf-8' : 'windows-1252').decode(bytes);
}

/** Visits each line that is neither blank nor a header, and puts its number on any error. */
function forEachObject(
  text: string,
  visit: (content: string, version: string, line: number, start: number) => void,
): void {
  let version: string | undefined;
  let line = 0;

  for (const { 1: whole, index } of text.matchAll(LINE)) {
    line++;
    const content = whole.replace(MARKS, '');
    if (!/\S/.test(content)) continue;

    try {
      const stated = HEADER.exec(content)?.[1];
      if (stated && !FIELDS.has(stated)) {
        throw new InputError(`propdump version ${quote(stated)} is unknown: 2 to 5 can be read`);
      }
      if (stated) version = stated;
      else if (version) visit(content, version, line, index + whole.length - content.length);
      else throw new InputError(`a propdump begins "propdump version N", not ${quote(content)}`);
    } catch (error) {
      throw placed(`line ${line}`, error);
    }
  }
  if (!version) throw new InputError('it is empty');
}

function parseObject(content: string, version: string) {
  const fields = FIELDS.get(version) ?? [];
  let [yFrom, yTo] = [0, 0];
  WORD.lastIndex = 0;

  const numbers = fields.map((field, place) => {
    const word = WORD.exec(content)?.[1];
    if (!word) throw new InputError(`it ends before its ${field}`);
    if (!/^[-+]?\d+$/.test(word)) {
      throw new InputError(`its ${field} is ${quote(word)}, which is not a whole number`);
    }
    if (place >= X && place <= Z && Math.abs(Number(word)) > MAX_POSITION) {
      throw new InputError(`its ${field} is ${quote(word)}, past the limit of 32 bits`);
    }
    if (place === Y) [yFrom, yTo] = [WORD.lastIndex - word.length, WORD.lastIndex];
    return Number(word);
  });

  const rest = content.slice(WORD.lastIndex + 1);
  const length = numbers[fields.indexOf('model length')];
  if (length < 0 || length > rest.length) {
    throw new InputError(`its model length is ${length}, but its text is ${rest.length} long`);
  }

  const name = rest.replace(/^[ \t]+/, '').slice(0, Math.min(length, LONGEST_NAME));
  return { position: [numbers[X], numbers[Y], numbers[Z]], yFrom, yTo, name };
}
