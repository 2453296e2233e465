import { viewOf } from './chunks.ts';
import { nodeZlib } from './node-zlib.ts';

/** For fewer bytes than this, loading and calling Node's zlib costs more than it saves. */
const LEAST_FOR_NODE = 4096;

/** Four tables of 256: the remainders of a byte with none, one, two and three zero bytes after it. */
const TABLES = new Int32Array(4 * 256).map((_, index) => {
  let value = index & 255;
  for (let bit = 8 + 8 * (index >> 8); bit > 0; bit--) {
    value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  }
  return value;
});

/** The CRC-32 of PNG, zip and gzip, carried on from the bytes before. fflate keeps its own private. */
export function crc32(bytes: Uint8Array, before = 0): number {
  const zlib = bytes.length >= LEAST_FOR_NODE && nodeZlib();
  if (zlib) return zlib.crc32(bytes, before);

  const view = viewOf(bytes);
  let crc = ~before;
  let at = 0;

  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= view.getInt32(at, true);
    crc =
      TABLES[768 + (crc & 255)] ^
      TABLES[512 + ((crc >>> 8) & 255)] ^
      TABLES[256 + ((crc >>> 16) & 255)] ^
      TABLES[crc >>> 24];
  }
  for (; at < bytes.length; at++) crc = TABLES[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
