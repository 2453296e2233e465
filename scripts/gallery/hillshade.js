import { encode } from 'fast-png';
import { lengthOf, widthOf } from '#core/space/rect.ts';
import { clamp } from '#core/space/vector.ts';
import { heightRange } from '#core/terrain/summary.ts';
import { cornerHeight } from '#core/terrain/terrain.ts';

// A palette of tints and shades keeps each file to a third of its size in full colour.
const TINTS = 10;
const SHADES = 24;
const DEPTHS = 16;

const LAND = [
  [112, 146, 92],
  [164, 170, 112],
  [190, 170, 134],
  [232, 226, 214],
];
const SEA = [
  [104, 164, 180],
  [36, 76, 112],
];

function along(colours, share) {
  const place = share * (colours.length - 1);
  const first = Math.min(colours.length - 2, Math.floor(place));
  return colours[first].map(
    (from, part) => from + (colours[first + 1][part] - from) * (place - first),
  );
}

const PALETTE = [
  ...Array.from({ length: TINTS * SHADES }, (_, index) => {
    const light = 0.25 + (index % SHADES) / (SHADES - 1);
    return along(LAND, Math.floor(index / SHADES) / (TINTS - 1)).map((part) => part * light);
  }),
  ...Array.from({ length: DEPTHS }, (_, index) => along(SEA, index / (DEPTHS - 1))),
].map((colour) => colour.map((part) => Math.min(255, Math.round(part))));

/** Hides the steps between tints. */
const DITHER = [0.125, 0.625, 0.875, 0.375];

/** A map of a bounded world as a PNG, with a pixel for each corner, lit from the north-west. */
export function draw({ terrain, settings }) {
  const { bounds, cellWidth, cellLength } = terrain.grid;
  const [width, height] = [widthOf(bounds), lengthOf(bounds)];
  const { min, max } = heightRange(terrain);
  const shore = settings.waterEnabled ? settings.waterLevel : min;

  const data = new Uint8Array(width * height).map((_, index) => {
    const cx = bounds.x1 - 1 - (index % width);
    const cz = bounds.z1 - 1 - Math.floor(index / width);
    const here = cornerHeight(terrain, cx, cz);
    if (here < shore) return TINTS * SHADES + ((DEPTHS - 1) * (shore - here)) / (shore - min);

    const rise = (dx, dz) => cornerHeight(terrain, cx + dx, cz + dz) - here || 0;
    const west = (rise(1, 0) - rise(-1, 0)) / (2 * cellWidth);
    const north = (rise(0, 1) - rise(0, -1)) / (2 * cellLength);
    const light = 0.62 - (0.45 * (west + north)) / Math.hypot(west, north, 0.8);

    const dither = DITHER[(cx & 1) + 2 * (cz & 1)];
    const tint = Math.floor(((TINTS - 1) * (here - shore)) / (max - shore) + dither);
    return tint * SHADES + Math.round((SHADES - 1) * clamp(light, 0, 1));
  });
  return encode({ width, height, data, channels: 1, palette: PALETTE }, { zlib: { level: 9 } });
}
