import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';

const SIDE = 256;
const OCTAVES = [8, 16, 32, 64, 128];

/** 0..1, and unrelated for any two keys. */
function hash(key: number): number {
  let bits = Math.imul(key ^ (key >>> 16), 0x45d9f3b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

const ease = (t: number) => t * t * (3 - 2 * t);

/** Value noise in −0.5..0.5 on a lattice that wraps after `period`, a power of two. */
function wrappingNoise(x: number, y: number, period: number, seed: number): number {
  const at = (dx: number, dy: number) =>
    hash((seed << 16) | (((y + dy) & (period - 1)) << 8) | ((x + dx) & (period - 1)));
  const along = (dy: number) => at(0, dy) + (at(1, dy) - at(0, dy)) * ease(x % 1);
  return along(0) + (along(1) - along(0)) * ease(y % 1) - 0.5;
}

/** Four fractal noises that tile, for the grain of land and water. */
export function noiseTexture(): DataTexture {
  const texels = new Uint8ClampedArray(SIDE * SIDE * 4).map((_, index) => {
    const x = ((index >> 2) % SIDE) / SIDE;
    const y = Math.floor((index >> 2) / SIDE) / SIDE;

    let sum = 0;
    for (const period of OCTAVES) {
      // Shifting each octave keeps their lattices from lining up.
      const shift = hash(period);
      const seed = period * 4 + (index & 3);
      sum +=
        wrappingNoise((x + shift) * period, (y + shift) * period, period, seed) * period ** -0.55;
    }
    return 128 + 420 * sum;
  });

  const texture = new DataTexture(new Uint8Array(texels.buffer), SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
