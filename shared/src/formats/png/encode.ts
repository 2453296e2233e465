import { Zlib } from 'fflate';
import { NO_BYTES, viewOf } from '../bytes/chunks.ts';
import { packSamples } from '../bytes/samples.ts';
import { filterPaeth } from './filters.ts';
import { GREY, RGB } from './header.ts';
import { bytesOf, frameChunk, KEYWORD, SIGNATURE } from './png-chunks.ts';

export interface PlainImage {
  readonly width: number;
  readonly height: number;
  readonly depth: 8 | 16;
  /** ASCII. */
  readonly metadata?: string;
}

/** Rows of red, green and blue bytes. */
export function encodeRgbPng(image: Omit<PlainImage, 'depth'>, rows: Iterable<Uint8Array>) {
  return encodePng({ ...image, depth: 8, hasColour: true }, rows);
}

export function encodeGreyPng(image: PlainImage, rows: Iterable<ArrayLike<number>>) {
  return encodePng({ ...image, hasColour: false }, rows);
}

function* encodePng(
  image: PlainImage & { readonly hasColour: boolean },
  rows: Iterable<ArrayLike<number>>,
): Generator<Uint8Array> {
  const { width, height, depth, hasColour, metadata } = image;
  const pixelBytes = (hasColour ? 3 : 1) * (depth / 8);
  const header = new Uint8Array(13);
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
  header.set([depth, hasColour ? RGB : GREY], 8);

  yield bytesOf(SIGNATURE);
  yield frameChunk('IHDR', header);
  if (metadata) yield frameChunk('tEXt', new TextEncoder().encode(`${KEYWORD}\0${metadata}`));

  const ready: Uint8Array[] = [];
  const stream = new Zlib({ level: 4 }, (data) => {
    if (data.length > 0) ready.push(frameChunk('IDAT', data));
  });

  let above: Uint8Array = new Uint8Array(width * pixelBytes);
  for (const samples of rows) {
    const row = packSamples(samples, depth === 8 ? 'uint8' : 'uint16', false);
    stream.push(filterPaeth(row, above, pixelBytes));
    above = row;
    yield* ready.splice(0);
  }

  stream.push(NO_BYTES, true);
  yield* ready;
  yield frameChunk('IEND', NO_BYTES);
}
