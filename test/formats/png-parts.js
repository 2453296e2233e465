import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const bigEndian = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

export function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([bigEndian(body.length - 4), body, bigEndian(crc32(body))]);
}

/** An 8-bit PNG from its parts, right or wrong. Each row begins with its filter. */
export function pngOf({ width = 2, height = 2, colourType = 0, rows, data, extra = [] }) {
  const pixels = Buffer.from(rows?.flat() ?? [0, 1, 2, 0, 3, 4]);

  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', [...bigEndian(width), ...bigEndian(height), 8, colourType, 0, 0, 0]),
    ...extra,
    ...(data ?? [deflateSync(pixels)]).map((part) => chunk('IDAT', part)),
    chunk('IEND', []),
  ]);
}
