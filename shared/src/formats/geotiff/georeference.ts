import { globals, type GeoTIFFImage } from 'geotiff';
import type { ByteSource } from '../../base/bytes/byte-source.ts';
import { composeAffine, type Affine, type GeoKeys } from '../../world/geo-place.ts';
import type { ReadContext } from '../common/codec.ts';
import { anySystemBeside, type Auxiliary } from '../geo/beside.ts';
import { KEY, PIXEL_IS_POINT } from '../geo/geo-keys.ts';
import { locateRaster, type Location } from '../geo/locate-raster.ts';
import { LONGEST_SYSTEM_TEXT } from '../geo/place-schema.ts';
import { transformBeside } from '../geo/tfw.ts';
import type { Metadata } from '../raster/metadata.ts';

const KEY_NUMBERS: Record<string, number | undefined> = globals.geoKeys;

interface Tiff {
  readonly source: ByteSource;
  readonly image: GeoTIFFImage;
  readonly band: number;
  readonly own: Partial<Metadata>;
  readonly auxiliary: Auxiliary;
}

/** Undefined for a plain TIFF. As in GDAL, its own tags come before the files beside it. */
export async function locateTiff(
  { source, image, band, own, auxiliary }: Tiff,
  context: ReadContext,
): Promise<Location | undefined> {
  const { [KEY.rasterType]: rasterType, ...keys } = keysOf(image);
  const transform =
    (await transformOf(image, rasterType === PIXEL_IS_POINT)) ??
    auxiliary.transform ??
    transformBeside(source, context);
  if (!transform) return undefined;

  // Terrainy gives a world with no place a unit and no more, and that needs no table of codes.
  const isLocal = own.corner && !own.place && !(KEY.model in keys);
  const system =
    Object.keys(keys).length > 0 && !isLocal
      ? await (await import('../geo/key-system.ts')).systemOfKeys(keys)
      : await anySystemBeside(source, auxiliary, context);

  const items: Record<string, unknown> = (await image.getGDALMetadata(band)) ?? {};
  const heightUnitName =
    typeof items.UNITTYPE === 'string' ? items.UNITTYPE : auxiliary.heightUnitName;
  const size = { width: image.getWidth(), height: image.getHeight() };
  return locateRaster({ ...size, transform, system, heightUnitName, own }, context);
}

/** Where there is a vertical system, GDAL keeps the samples' scale and offset with the pixel size. */
export async function verticalScaleOf(image: GeoTIFFImage) {
  const directory = image.getFileDirectory();
  const scale = (await directory.loadValue('ModelPixelScale'))?.[2];
  const tie = await directory.loadValue('ModelTiepoint');
  if (!scale || !tie || !(KEY.vertical in keysOf(image))) return undefined;
  return { scale, offset: tie[5] - tie[2] * scale };
}

async function transformOf(image: GeoTIFFImage, isPoint: boolean): Promise<Affine | undefined> {
  const directory = image.getFileDirectory();
  const scale = await directory.loadValue('ModelPixelScale');
  const matrix = await directory.loadValue('ModelTransformation');
  const [column, row, , x, y] = (await directory.loadValue('ModelTiepoint')) ?? [0, 0, 0, 0, 0];

  const stated: Affine | undefined = scale
    ? [x - column * scale[0], scale[0], 0, y + row * scale[1], 0, -scale[1]]
    : matrix && [matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]];
  // Points are counted from the first pixel's middle.
  return stated && isPoint ? composeAffine([-0.5, 1, 0, -0.5, 0, 1], stated) : stated;
}

function keysOf(image: GeoTIFFImage): GeoKeys {
  const named: Record<string, unknown> = image.getGeoKeys() ?? {};
  const keys: Record<string, GeoKeys[string]> = {};

  for (const [name, value] of Object.entries(named)) {
    const key = KEY_NUMBERS[name];
    if (key === undefined) continue;
    if (typeof value === 'string') keys[key] = value.slice(0, LONGEST_SYSTEM_TEXT);
    else if (typeof value === 'number' && Number.isFinite(value)) keys[key] = value;
    else if (value instanceof Float64Array && value.length <= 7 && value.every(Number.isFinite)) {
      keys[key] = [...value];
    }
  }
  return keys;
}
