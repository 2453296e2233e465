import { InputError } from '../errors.ts';
import type { Progress } from '../formats/codec.ts';
import { encodeRgbPng } from '../formats/png/encode.ts';
import type { OutputFile } from '../formats/report.ts';
import { checkCornerCount } from '../limits.ts';
import { isEmpty, lengthOf, widthOf, type Rect } from '../space/rect.ts';
import { extentOf } from '../terrain/summary.ts';
import type { World } from '../world/world.ts';
import { PICTURE_OPTIONS, type MapChoices, type MapKind } from './bake-options.ts';
import { lightBlock, normalBlock, slopeBlock, type TextureColours } from './corner-maps.ts';
import { drawPicture } from './picture.ts';
import { frameOf } from './sheet.ts';

export interface MapRequest {
  readonly kind: MapKind;
  readonly choices?: MapChoices;
  readonly images?: TextureColours;
}

export interface BakedMap {
  readonly width: number;
  readonly height: number;
  /** RGB, north first and west to east, worked out as they are asked for. */
  rows(progress?: Progress): Iterable<Uint8Array>;
}

const BAND_ROWS = 32;

/** A map runs against both of the terrain's axes, so it is a block read backwards. */
function* mapRows(extent: Rect, paint: (band: Rect) => Uint8ClampedArray, progress?: Progress) {
  const rowBytes = 3 * widthOf(extent);

  for (let z1 = extent.z1; z1 > extent.z0; z1 -= BAND_ROWS) {
    const pixels = paint({ ...extent, z0: Math.max(extent.z0, z1 - BAND_ROWS), z1 });
    for (let end = pixels.length; end > 0; end -= rowBytes) {
      const row = new Uint8Array(rowBytes);
      for (let to = 0, from = end - 3; to < rowBytes; to += 3, from -= 3) {
        row[to] = pixels[from];
        row[to + 1] = pixels[from + 1];
        row[to + 2] = pixels[from + 2];
      }
      yield row;
    }
    progress?.(Math.min(1, (extent.z1 - z1 + BAND_ROWS) / lengthOf(extent)));
  }
}

export function bakeMap(world: World, { kind, choices = {}, images }: MapRequest): BakedMap {
  const extent = extentOf(world.terrain);
  if (isEmpty(extent)) throw new InputError('nothing in this world is set, so there is no map');
  checkCornerCount(widthOf(extent), lengthOf(extent));

  if (kind === 'picture') {
    const frame = frameOf(
      world.terrain.grid,
      extent,
      choices.pixels ?? PICTURE_OPTIONS.pixels.default,
    );
    return {
      ...frame,
      rows: (progress) => drawPicture(world, frame, choices, images, progress).rows(),
    };
  }

  const paint = {
    light: (band: Rect) => lightBlock(world, band, images),
    normal: (band: Rect) => normalBlock(world, band, choices.green === 'south'),
    slope: (band: Rect) => slopeBlock(world, band),
  }[kind];
  return {
    width: widthOf(extent),
    height: lengthOf(extent),
    rows: (progress) => mapRows(extent, paint, progress),
  };
}

export function mapFile(map: BakedMap, name: string): OutputFile {
  return { name, chunks: (progress) => encodeRgbPng(map, map.rows(progress)) };
}
