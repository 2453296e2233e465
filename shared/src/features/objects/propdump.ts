/** Active Worlds' propdump. Of a record that it has, only the height is ever written. */
import {
  isomorphicDecode,
  isomorphicEncode,
  legacyHookDecode,
} from '@exodus/bytes/encoding-lite.js';
import { joined, viewOf } from '../../base/bytes/chunks.ts';
import { charactersOf, encodingOf } from '../../base/bytes/text.ts';
import { InputError } from '../../base/errors.ts';
import { formatInteger } from '../../base/space/units.ts';
import type { Propdump } from '../../world/objects.ts';
import { stampAt } from '../../world/stamp.ts';
import { traitsOf } from './actions.ts';
import { countRecordStarts, forEachRecord, MAX_POSITION } from './propdump-records.ts';

export const MAX_PROPDUMP_BYTES = 1 << 28;
export const MAX_OBJECTS = 2_000_000;

/** Spares parsing the many actions that only paint or sign an object. */
const MAY_MATTER = /solid|visible|scale|name/i;

export function checkPropdumpSize(bytes: number): void {
  if (bytes > MAX_PROPDUMP_BYTES) {
    throw new InputError("it is larger than a propdump's limit of 256 MiB");
  }
}

export function checkObjectCount(count: number): void {
  if (count > MAX_OBJECTS) {
    throw new InputError(`it is past the limit of ${formatInteger(MAX_OBJECTS)} objects`);
  }
}

export function readPropdump(bytes: Uint8Array): Propdump {
  checkPropdumpSize(bytes.length);
  const encoding = encodingOf(bytes);
  const width = encoding === 'utf-8' ? 1 : 2;
  const text = charactersOf(bytes, encoding);

  const most = countRecordStarts(text);
  checkObjectCount(most);

  const column = () => new Int32Array(most);
  const [x, y, z, yaw, tilt, roll, type, stamp] = Array.from({ length: 8 }, column);
  const [line, from, to, yFrom, yTo, size, model, owner, action] = Array.from(
    { length: 9 },
    column,
  );
  const places = new Map<string, number>();
  const models: string[] = [];
  const actions = new Map([['', 0]]);
  let count = 0;

  const version = forEachRecord(text, (record) => {
    const key = record.version + record.name;
    if (!places.has(key)) {
      places.set(key, models.length);
      models.push(width === 1 ? decodeName(record.name, record.version) : record.name);
    }
    const acted = MAY_MATTER.test(record.action) ? record.action : '';
    if (!actions.has(acted)) actions.set(acted, actions.size);

    const at = count++;
    [x[at], y[at], z[at]] = record.position;
    [yaw[at], tilt[at], roll[at]] = record.turn;
    [from[at], to[at]] = [width * record.from, width * record.to];
    [yFrom[at], yTo[at]] = [width * record.yFrom, width * record.yTo];
    [line[at], type[at], size[at], owner[at]] = [
      record.line,
      record.type,
      record.size,
      record.owner,
    ];
    stamp[at] = stampAt(record.time);
    model[at] = places.get(key) ?? 0;
    action[at] = actions.get(acted) ?? 0;
  });

  const columns = {
    x,
    y,
    z,
    yaw,
    tilt,
    roll,
    type,
    stamp,
    line,
    from,
    to,
    yFrom,
    yTo,
    size,
    model,
  };
  const filled = Object.entries(columns).map(([name, values]) => [name, values.slice(0, count)]);
  return {
    ...(Object.fromEntries(filled) as typeof columns),
    ...traitsOf(owner, action.subarray(0, count), [...actions.keys()]),
    bytes,
    models,
    version,
  };
}

/** The same file, with each object lifted by so many whole centimetres, and `added` as its last lines. */
export function writePropdump(
  dump: Propdump,
  lifts: Int32Array,
  isDropped?: (object: number) => boolean,
  added: readonly string[] = [],
): Uint8Array {
  const encoding = encodingOf(dump.bytes);
  const parts: Uint8Array[] = [];
  let copied = 0;

  lifts.forEach((lift, index) => {
    if (isDropped?.(index)) {
      parts.push(dump.bytes.subarray(copied, dump.from[index]));
      copied = dump.to[index];
    } else if (lift !== 0) {
      const y = dump.y[index] + lift;
      if (Math.abs(y) > MAX_POSITION) {
        throw new InputError(
          `line ${dump.line[index]}: y would be ${y}, past the limit of 32 bits`,
        );
      }
      parts.push(dump.bytes.subarray(copied, dump.yFrom[index]), unitsOf(String(y), encoding));
      copied = dump.yTo[index];
    }
  });
  const kept = joined([...parts, dump.bytes.subarray(copied)]);
  return added.length > 0 ? withLines(kept, added, encoding) : kept;
}

/** Bytes that hold the first line. */
const HEAD = 1024;

/** They end as the first line does, and come before DOS's end of file, at which some readers stop. */
function withLines(bytes: Uint8Array, lines: readonly string[], encoding: string): Uint8Array {
  const width = encoding === 'utf-8' ? 1 : 2;
  const ending = /\r\n|\n|\r/.exec(charactersOf(bytes.subarray(0, HEAD), encoding))?.[0] ?? '\r\n';
  const before = (end: number) => charactersOf(bytes.subarray(end - width, end), encoding);
  const end = bytes.length - (before(bytes.length) === '\x1a' ? width : 0);

  const text = `${/[\r\n]/.test(before(end)) ? '' : ending}${lines.join(ending)}${ending}`;
  return joined([bytes.subarray(0, end), unitsOf(text, encoding), bytes.subarray(end)]);
}

/** The reverse of `charactersOf`. */
export function unitsOf(characters: string, encoding: string): Uint8Array {
  if (encoding === 'utf-8') return isomorphicEncode(characters);

  const bytes = new Uint8Array(2 * characters.length);
  const view = viewOf(bytes);
  for (let at = 0; at < characters.length; at++) {
    view.setUint16(2 * at, characters.charCodeAt(at), encoding === 'utf-16le');
  }
  return bytes;
}

/** A name as the dump spells it, a character for each of the file's units. None if it cannot. */
export function encodedText({ bytes, version }: Propdump, name: string): string | undefined {
  if (/\p{Cc}/u.test(name)) return undefined;
  if (encodingOf(bytes) !== 'utf-8') return name;
  if (version === 5) return isomorphicDecode(new TextEncoder().encode(name));

  const alphabet = decodeName(isomorphicDecode(new Uint8Array(256).map((_, code) => code)), '4');
  const codes = Array.from(name, (character) => alphabet.indexOf(character));
  return codes.includes(-1) ? undefined : String.fromCharCode(...codes);
}

function decodeName(characters: string, version: string): string {
  const bytes = isomorphicEncode(characters);
  // Node 20's own decoder takes Windows-1252 for Latin-1, which has no € or ’.
  return legacyHookDecode(bytes, version === '5' ? 'utf-8' : 'windows-1252');
}
