// Damage inside files that have checksums, which are then put right so that it reaches the parser.
import { deflateSync, inflateSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { chunk } from '../formats/png-parts.js';
import { changed, mapFrom, tablesOf } from '../formats/server-map-parts.js';
import { BINARY, IN_PLACE, JSON_TEXT, mutated } from './mutate.js';

export function withinMap(map, random) {
  const tables = tablesOf(map);
  const tag = random.pick([...Object.keys(tables), 'header', 'header']);

  if (tag === 'INFO') {
    const bytes = mutated(tables.INFO.bytes, JSON_TEXT, random);
    return mapFrom({ ...tables, INFO: { size: 1, bytes } });
  }
  return changed(map, (copied, copy) => {
    const bytes = tag === 'header' ? copy.subarray(8, tables.WRLD.offset) : copied[tag].bytes;
    mutated(bytes, IN_PLACE, random).copy(bytes);
  });
}

export function withinZip(zip, random) {
  const entries = unzipSync(zip);
  const name = random.pick([random.pick(Object.keys(entries)), 'terrainy.json']);
  entries[name] = mutated(entries[name], name.endsWith('.json') ? JSON_TEXT : IN_PLACE, random);
  return Buffer.from(zipSync(entries, { level: 0, mtime: '2008-01-01' }));
}

export function withinPng(png, random) {
  const chunks = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    chunks.push({ type: png.toString('latin1', at + 4, at + 8), data });
  }

  const pixels = chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data);
  const parts = [
    ...chunks.filter(({ type }) => type !== 'IDAT' && type !== 'IEND'),
    { type: 'IDAT', data: inflateSync(Buffer.concat(pixels)) },
  ];

  const part = random.pick(parts);
  const start = part.type === 'tEXt' ? part.data.indexOf(0) + 1 : 0;
  const rest = mutated(part.data.subarray(start), start > 0 ? JSON_TEXT : BINARY, random);
  part.data = Buffer.concat([part.data.subarray(0, start), rest]);

  const framed = parts.map(({ type, data }) =>
    chunk(type, type === 'IDAT' ? deflateSync(data) : data),
  );
  return Buffer.concat([png.subarray(0, 8), ...framed, chunk('IEND', [])]);
}

/** Damages the one LERC block of a TIFF, which comes last. */
export function withinLerc(tiff, random) {
  const copy = Buffer.from(tiff);
  const blob = copy.subarray(copy.indexOf('Lerc2 '));
  const summed = blob.subarray(14, blob.readUInt32LE(34));
  mutated(summed, IN_PLACE, random).copy(summed);

  // Fletcher's checksum, in which 65,535 stands for 0.
  let [low, high] = [0xffff, 0xffff];
  for (let at = 0; at < summed.length; at += 2) {
    low = (low + 256 * summed[at] + (summed[at + 1] ?? 0)) % 0xffff || 0xffff;
    high = (high + low) % 0xffff || 0xffff;
  }
  blob.writeUInt32LE(high * 2 ** 16 + low, 10);
  return copy;
}
