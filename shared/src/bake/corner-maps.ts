/** Maps with one pixel for each corner. Each function gives RGB bytes for a rectangle, x fastest. */
import { unpackColour, type Colour } from '../light/lighting.ts';
import { cornerNormals } from '../light/normals.ts';
import { isInShadow, opennessAt } from '../light/shadows.ts';
import { textureColour } from '../light/texture-palette.ts';
import type { Rect } from '../space/rect.ts';
import { toDegrees } from '../space/vector.ts';
import { readBlock } from '../terrain/block.ts';
import { HOLE, textureOf } from '../terrain/cell-word.ts';
import { activeOffset, type World } from '../world/world.ts';

/** The mean colours of the textures that have images. The rest take the built-in palette's. */
export type TextureColours = ReadonlyMap<number, Colour>;

export function colourOfWord(word: number, images?: TextureColours): Colour {
  const texture = word === HOLE ? 0 : textureOf(word);
  return images?.get(texture) ?? textureColour(texture);
}

/** The lighting formula, by the world's own settings. */
export function lightBlock(world: World, rect: Rect, images?: TextureColours): Uint8ClampedArray {
  const { terrain } = world;
  const { light, baseColour, castShadows, ambientOcclusion } = world.settings;
  const { source, diffuse, ambient } = light;
  const [x, y, z, w] = source;
  const { cellWidth, cellLength } = terrain.grid;
  const offset = activeOffset(world);

  const normals = cornerNormals(terrain, rect);
  const heights = readBlock(terrain, 'heights', rect).values;
  const bases = readBlock(terrain, baseColour === 'textures' ? 'cells' : 'colours', rect).values;
  const pixels = new Uint8ClampedArray(normals.length);

  for (let cz = rect.z0, index = 0; cz < rect.z1; cz++) {
    for (let cx = rect.x0; cx < rect.x1; cx++, index++) {
      const at = 3 * index;
      const toX = x - w * cx * cellWidth;
      const toY = w === 0 ? y : y - heights[index] - offset;
      const toZ = z - w * cz * cellLength;
      const facing = normals[at] * toX + normals[at + 1] * toY + normals[at + 2] * toZ;

      const isLit = facing > 0 && !(castShadows && isInShadow(terrain, source, cx, cz, offset));
      const factor = isLit ? facing / Math.sqrt(toX * toX + toY * toY + toZ * toZ) : 0;
      const brightest = ambientOcclusion ? 255 * opennessAt(terrain, cx, cz) : 255;

      let base = diffuse;
      if (baseColour === 'textures') base = colourOfWord(bases[index], images);
      else if (baseColour !== 'diffuse' && bases[index] !== 0) base = unpackColour(bases[index]);

      for (let channel = 0; channel < 3; channel++) {
        pixels[at + channel] = Math.min(1, base[channel] * factor + ambient[channel]) * brightest;
      }
    }
  }
  return pixels;
}

/** Red is east, green is north (or south, as DirectX has it) and blue is up; −1..1 is 0..255. */
export function normalBlock(
  { terrain }: World,
  rect: Rect,
  greenIsSouth = false,
): Uint8ClampedArray {
  const normals = cornerNormals(terrain, rect);
  const pixels = new Uint8ClampedArray(normals.length);

  for (let at = 0; at < normals.length; at += 3) {
    pixels[at] = 127.5 * (1 - normals[at]);
    pixels[at + 1] = 127.5 * (1 + (greenIsSouth ? -1 : 1) * normals[at + 2]);
    pixels[at + 2] = 127.5 * (1 + normals[at + 1]);
  }
  return pixels;
}

/** Grey, from black where the corner's normal points up to white where it is level. */
export function slopeBlock({ terrain }: World, rect: Rect): Uint8ClampedArray {
  const normals = cornerNormals(terrain, rect);
  const pixels = new Uint8ClampedArray(normals.length);

  for (let at = 0; at < normals.length; at += 3) {
    const slope = Math.atan2(Math.hypot(normals[at], normals[at + 2]), normals[at + 1]);
    pixels.fill((255 * toDegrees(slope)) / 90, at, at + 3);
  }
  return pixels;
}
