import { readFileSync } from 'node:fs';

/**
 * Written by version 1, and never to be written again. On cells 2 m by 3 m, corner (i, j) is at
 * 10·i + j cm up to i = 63, and the next page is level at 700. Cell (2, 1) is a hole, and corner
 * (9, 4) a gap. The offset is 50 and the clearance 180. A layer lies at 1000 over the first 4 × 4
 * cells. A slab from 400 to 500 and a ramp turned to climb west stand over the slope, and an
 * underground cellar's floor lies at −600.
 */
export const VERSION_1_MAP = readFileSync(new URL('../fixtures/version-1.tmap', import.meta.url));

/** x, y and z, and then the height and the floor there, worked out from that description. */
export const VERSION_1_ANSWERS = [
  [100, 0, 150, 5.5, 55.5],
  [100, 600, 150, 5.5, 1000],
  [500, 0, 450, NaN, 1000],
  [1850, 0, 1250, NaN, NaN],
  [-1, 0, 0, NaN, NaN],
  [20_000, 0, 600, 700, 750],
  [3000, 0, 600, 152, 202],
  [3000, 400, 600, 152, 500],
  [3300, 0, 600, 167, 217],
  [6100, 900, 600, 307, 950],
  [9000, -500, 600, 452, -600],
];
