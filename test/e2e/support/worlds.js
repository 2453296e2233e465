/**
 * An elevdump of 8 × 8 corners from (cx, cz), which must be multiples of 8. `heightOf` gives each
 * corner's height in metres.
 */
export function dumpOf(heightOf, { cx = 0, cz = 0 } = {}) {
  const page = (corner) => Math.floor((corner + 64) / 128);
  const node = (corner) => corner + 64 - 128 * page(corner);
  const heights = Array.from({ length: 64 }, (_, index) =>
    Math.round(100 * heightOf(cx + (index % 8), cz + Math.floor(index / 8))),
  );

  const place = [page(cx), page(cz), node(cx), node(cz)];
  return `elevdump version 1\r\n${[...place, 4, 1, 64, 0, ...heights].join(' ')}\r\n`;
}

/** Level ground at this many metres, from 0 to 70 m along x and z. */
export const plateau = (height) => dumpOf(() => height);
