// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Every project that imports this file needs it.
/// <reference path="./lerc-package.d.ts" />
import Lerc from 'lerc';
import { InputError } from '../../../errors.ts';
import { startsWith, viewOf } from '../../bytes/chunks.ts';
import { mostPacked, type BlockShape } from '../blocks.ts';
import { unpackZlib } from './zlib.ts';
import { unpackZstd } from './zstd.ts';

/** By LERC's number for a type of sample. The last two are floats. */
const SAMPLE_BYTES = [1, 1, 2, 2, 4, 4, 4, 8];
const FIRST_FLOAT = 6;

const LARGEST_PATCH = 32;

/** By the second of the TIFF's LERC parameters. */
const WRAPPINGS = [undefined, unpackZlib, unpackZstd];

const damaged = () => new InputError('its LERC data is damaged, or larger than its strip or tile');

/** LERC 2, with NaN for the pixels that it leaves out. */
export async function unpackLerc(packed: Uint8Array, shape: BlockShape, wrapping = 0) {
  const blob = (await WRAPPINGS[wrapping]?.(packed, mostPacked(shape))) ?? packed;
  const { size, type } = checkedHeader(blob, shape);

  // Whatever follows would be taken for further pictures.
  const options = { returnPixelInterleavedDims: true };
  const { pixels, mask } = Lerc.decode(blob.slice(0, size).buffer, options);
  // They may be a view of the blob itself.
  const samples = pixels[0].slice();

  if (mask && type >= FIRST_FLOAT) {
    for (let at = 0; at < mask.length * shape.bands; at++) {
      if (!mask[Math.floor(at / shape.bands)]) samples[at] = NaN;
    }
  }
  return new Uint8Array(samples.buffer);
}

/** Checks each number by which the library would allocate. */
function checkedHeader(blob: Uint8Array, shape: BlockShape) {
  if (!startsWith(blob, 'Lerc2 ')) throw damaged();

  const view = viewOf(blob);
  let at = 6;
  const word = () => view.getUint32((at += 4) - 4, true);
  const double = () => view.getFloat64((at += 8) - 8, true);

  const version = word();
  // The checksum, which the library tests.
  if (version >= 3) word();
  const [height, width, bands] = [word(), word(), version >= 4 ? word() : 1];
  const [valid, patch, size, type] = [word(), word(), word(), word()];
  const [error, low, high] = [double(), double(), double()];
  const maskBytes = word();

  const fits = width === shape.width && height * width * bands * SAMPLE_BYTES[type] <= shape.bytes;
  if (!fits || patch < 1 || patch > LARGEST_PATCH || size > blob.length) throw damaged();
  if (bands !== shape.bands) {
    throw new InputError('its LERC data packs bands apart: save it again, as gdal_translate does');
  }

  const mayBeHuffman = SAMPLE_BYTES[type] === 1 && Math.abs(error - 0.5) < 0.001;
  const coding = blob.subarray(at + maskBytes + (version >= 4 ? 2 * bands : 0), size);
  if (mayBeHuffman && valid > 0 && low !== high && coding[0] === 0 && coding[1] > 0) {
    checkHuffmanTable(coding.subarray(2));
  }
  return { size, type };
}

/** It lists the lengths of the codes for a run of the 256 bytes, which may wrap round. */
function checkHuffmanTable(table: Uint8Array): void {
  const [first, end] = [8, 12].map((at) => viewOf(table).getUint32(at, true));
  const bitsOfLength = table[16] & 63;
  if (first > 256 || end > first + 256 || bitsOfLength > 6) throw damaged();
}
