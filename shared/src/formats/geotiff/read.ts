import type { ByteSource } from '../../base/bytes/byte-source.ts';
import { InputError } from '../../base/errors.ts';
import type { World } from '../../world/world.ts';
import type { ReadContext } from '../common/codec.ts';
import { auxiliaryOf } from '../geo/beside.ts';
import { checkRasterSize, startRaster } from '../raster/import-raster.ts';
import { NEEDS_OFFSET, readMetadata, trustedMetadata } from '../raster/metadata.ts';
import { locateTiff } from './georeference.ts';
import { bandOf, openHeights } from './heights.ts';
import { asked, openTiff, textTag } from './open.ts';
import { turnOf } from './orientation.ts';
import { batchRows } from './unpack/blocks.ts';
import { DESCRIPTION_PREFIX } from './write.ts';

export async function readGeoTiff(source: ByteSource, context: ReadContext): Promise<World> {
  const { note } = context;
  const tiff = await asked(() => openTiff(source));
  const image = await asked(() => tiff.getImage());
  const width = image.getWidth();
  const height = image.getHeight();
  if (![width, height].every(Number.isInteger)) throw new InputError('its size is not valid');

  checkRasterSize(width, height, context);

  const description = await asked(() => textTag(image, 'ImageDescription'));
  const text = description?.startsWith(DESCRIPTION_PREFIX)
    ? description.slice(DESCRIPTION_PREFIX.length)
    : undefined;
  const own = trustedMetadata(
    readMetadata(() => text, NEEDS_OFFSET, context),
    width,
    height,
    note,
  );
  if (!own.corner) context.unkept('its other tags');

  const band = bandOf(image, context.options.channel);
  const auxiliary = auxiliaryOf(source, own, context);
  const location = await asked(() => locateTiff({ source, image, band, own, auxiliary }, context));
  const file = { tiff, image, source, band, location, auxiliary };
  const { facts, heightsIn } = await asked(() => openHeights(file, context));
  const turn = await turnOf(image);
  const builder = startRaster({ width, height, stated: own, location, turn, ...facts }, context);
  const batch = batchRows(image);
  const [left, first, right, bottom] = builder.window;
  const count = right - left;

  for (let top = first - (first % batch); top < bottom; top += batch) {
    const end = Math.min(bottom, top + batch);
    const rows = await asked(() => heightsIn([left, top, right, end]));

    for (let row = top, at = 0; row < end; row++, at += count) {
      builder.add({ row, first: left, step: 1, heights: rows.subarray(at, at + count) });
    }
    context.progress(end / bottom);
  }
  return builder.finish();
}
