/** A TIFF's strips or tiles. The library believes their sizes, and unpacks them without end. */
import { BaseDecoder, type GeoTIFFImage, type Pool } from 'geotiff';
import { Unzlib } from 'fflate';
import { InputError } from '../../errors.ts';
import { MAX_FILE_BYTES } from '../../limits.ts';
import { counted, grouped } from '../../space/units.ts';
import type { ByteSource } from '../byte-source.ts';
import { joined } from '../bytes/chunks.ts';
import { inflated } from '../bytes/inflate.ts';
import { unpackLzw } from './lzw.ts';

const LEAST_ROWS = 64;

/** Pixels. Writers use tiles up to this size however small the picture is. */
const USUAL_TILE = 4096;

const PLANAR = 2;

export const cutShort = ({ size }: ByteSource) => new InputError(`byte ${size}: it is cut short`);

/** How many rows to read at a time: whole blocks, so that none is unpacked twice. */
export function batchRows(image: GeoTIFFImage): number {
  return image.getTileHeight() * Math.ceil(LEAST_ROWS / image.getTileHeight());
}

function blockBytes(image: GeoTIFFImage): number {
  const bands = image.planarConfiguration === PLANAR ? 1 : image.getSamplesPerPixel();
  const bits = Math.max(...(image.getFileDirectory().getValue('BitsPerSample') ?? [8]));
  return Math.ceil((image.getTileWidth() * bands * bits) / 8) * image.getTileHeight();
}

export async function checkBlocks(image: GeoTIFFImage, source: ByteSource): Promise<void> {
  const [across, down] = [
    [image.getWidth(), image.getTileWidth()],
    [image.getHeight(), image.getTileHeight()],
  ].map(([side, tile]) => {
    if (!(Number.isInteger(tile) && tile > 0)) throw new InputError('its tiles have no size');
    if (tile <= Math.max(USUAL_TILE, 2 * side)) return Math.ceil(side / tile);
    throw new InputError(`its tiles of ${grouped(tile)} pixels are far larger than its picture`);
  });

  const atOnce = across * Math.min(down, batchRows(image) / image.getTileHeight());
  if (!(atOnce * blockBytes(image) <= MAX_FILE_BYTES)) {
    throw new InputError('a row of its tiles is larger than the limit of 2 GiB');
  }

  // The library undoes a predictor in the machine's byte order, and says nothing of the wrong heights.
  const directory = image.getFileDirectory();
  const predictor = Number((await directory.loadValue('Predictor')) ?? 1);
  if (!image.littleEndian && predictor > 1 && image.getBitsPerSample() > 8) {
    throw new InputError(
      'a big-endian TIFF with a predictor cannot be read: save it again, as gdal_translate does',
    );
  }

  const kind = image.isTiled ? 'Tile' : 'Strip';
  const offsets = (await directory.loadValue(`${kind}Offsets`)) ?? [];
  const counts = (await directory.loadValue(`${kind}ByteCounts`)) ?? [];
  if (!(offsets.length >= across * down)) {
    const wanted = counted(across * down, kind.toLowerCase());
    throw new InputError(`its size calls for ${wanted}, but it has ${grouped(offsets.length)}`);
  }

  // It would read zeros for a block that is not all there.
  for (let index = 0; index < offsets.length; index++) {
    if (!(Number(offsets[index]) + Number(counts[index]) <= source.size)) throw cutShort(source);
    // It fills a missing block in the machine's byte order.
    if (Number(counts[index]) === 0 && !image.littleEndian) {
      throw new InputError(
        'a sparse big-endian TIFF cannot be read: save it again, as gdal_translate does',
      );
    }
  }
}

/** Stops at `length` bytes, or a little past them. */
function unpackZlib(packed: Uint8Array, length: number): Uint8Array<ArrayBuffer> {
  const parts: Uint8Array[] = [];
  let size = 0;

  for (const part of inflated(new Unzlib(), [packed])) {
    parts.push(part);
    if ((size += part.length) > length) break;
  }
  return joined(parts).slice(0, length);
}

/** By TIFF's number for the compression. Damaged LZW can send the library's own round for ever. */
const UNPACKERS: Partial<Record<number, typeof unpackLzw>> = {
  5: unpackLzw,
  8: unpackZlib,
  32_946: unpackZlib,
};

/** The library takes another decoder only as a pool of workers. Null leaves it its own. */
export function boundedDecoder(image: GeoTIFFImage): Pool | null {
  const unpack = UNPACKERS[Number(image.getFileDirectory().getValue('Compression'))];
  if (!unpack) return null;

  const length = blockBytes(image);
  const decode = (block: ArrayBufferLike) => unpack(new Uint8Array(block), length).buffer;
  class Decoder extends BaseDecoder {
    override decodeBlock = decode;
  }

  const pool: Pick<Pool, 'bindParameters'> = {
    bindParameters: (_, parameters) => new Decoder(parameters),
  };
  return pool as Pool;
}
