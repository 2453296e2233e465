import { Zlib } from 'fflate';
import { NO_BYTES, viewOf } from '../bytes/chunks.ts';
import { filterPaeth } from './filters.ts';
import { GREY } from './header.ts';
import { bytesOf, frameChunk, KEYWORD, SIGNATURE } from './png-chunks.ts';

export interface GreyImage {
  readonly width: number;
  readonly height: number;
  readonly depth: 8 | 16;
  /** ASCII. */
  readonly metadata: string;
}

export function* encodeGreyPng(
  image: GreyImage,
  rows: Iterable<Uint16Array>,
): Generator<Uint8Array> {
  const { width, height, depth, metadata } = image;
  const header = new Uint8Array(13);
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
  header.set([depth, GREY], 8);

  yield bytesOf(SIGNATURE);
  yield frameChunk('IHDR', header);
  yield frameChunk('tEXt', new TextEncoder().encode(`${KEYWORD}\0${metadata}`));

  const ready: Uint8Array[] = [];
  const stream = new Zlib({ level: 4 }, (data) => {
    if (data.length > 0) ready.push(frameChunk('IDAT', data));
  });

  let above: Uint8Array = new Uint8Array((width * depth) / 8);
  for (const samples of rows) {
    const row = depth === 8 ? new Uint8Array(samples) : bigEndian(samples);
    stream.push(filterPaeth(row, above, depth / 8));
    above = row;
    yield* ready.splice(0);
  }

  stream.push(NO_BYTES, true);
  yield* ready;
  yield frameChunk('IEND', NO_BYTES);
}

function bigEndian(samples: Uint16Array): Uint8Array {
  const bytes = new Uint8Array(2 * samples.length);
  for (let index = 0; index < samples.length; index++) {
    bytes[2 * index] = samples[index] >> 8;
    bytes[2 * index + 1] = samples[index];
  }
  return bytes;
}
