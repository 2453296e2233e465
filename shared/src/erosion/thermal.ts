import { coveredArea, readRows, readSelected, writeRows, type Rows } from '../filters/area.ts';
import { filter, partOf, type Progress } from '../filters/filter.ts';
import { cosine, sine } from '../generate/sine.ts';
import { toRadians } from '../space/vector.ts';
import type { Grid } from '../terrain/grid.ts';

/** The share of an excess that moves in one pass. With eight neighbours, more could overshoot. */
const RATE = 1 / 8;

/**
 * Slides ground, in place, between each pair of neighbours that is steeper than `gradient`. What one
 * gives the other takes, so the sum of the heights is kept: exactly on an open terrain, where only
 * whole centimetres move. Nothing crosses an edge or a gap. A pass reads only the pass before it.
 */
export function slump(
  rows: Rows,
  grid: Grid,
  gradient: number,
  passes: number,
  progress: Progress,
) {
  const { cellWidth, cellLength, bounds } = grid;
  const width = rows[0].length;
  const diagonal = Math.sqrt(cellWidth * cellWidth + cellLength * cellLength);
  let gained = new Float64Array(width);
  let gainedNorth = new Float64Array(width);
  let hasMoved = true;

  /** Between each corner of `row` and the corner of `other` that lies `shift` to its west. */
  function exchange(row: Float32Array, other: Float32Array, shift: number, run: number) {
    const [own, others] = [gained, other === row ? gained : gainedNorth];
    const limit = gradient * run;

    for (let x = Math.max(0, -shift), end = width - Math.max(0, shift); x < end; x++) {
      const fall = row[x] - other[x + shift];
      const excess = Math.abs(fall) - limit;
      if (!(excess > 0)) continue;

      const amount = Math.sign(fall) * (bounds ? excess * RATE : Math.floor(excess * RATE));
      own[x] -= amount;
      others[x + shift] += amount;
      hasMoved ||= amount !== 0;
    }
  }

  for (let pass = 0; pass < passes && hasMoved; pass++) {
    hasMoved = false;

    rows.forEach((row, z) => {
      exchange(row, row, 1, cellWidth);
      if (z + 1 < rows.length) {
        exchange(row, rows[z + 1], 0, cellLength);
        exchange(row, rows[z + 1], 1, diagonal);
        exchange(row, rows[z + 1], -1, diagonal);
      }
      for (let x = 0; x < width; x++) row[x] += gained[x];
      [gained, gainedNorth] = [gainedNorth, gained.fill(0)];
    });
    progress((pass + 1) / passes);
  }
}

export const thermalErosion = filter({
  name: 'thermal-erosion',
  label: 'Thermal Erosion',
  help: 'let steep ground crumble into scree, losing none of it',
  options: {
    angle: {
      kind: 'number',
      label: 'Resting angle',
      help: 'ground that is steeper than this slides',
      unit: 'angle',
      min: 0,
      max: 89,
      default: 30,
    },
    passes: {
      kind: 'number',
      label: 'Passes',
      help: 'how long it slides for',
      unit: 'count',
      min: 1,
      max: 10_000,
      default: 50,
    },
  },

  apply(world, { angle, passes }, progress) {
    const area = coveredArea(world);
    const rows = readRows(area, (row) => readSelected(world, row));
    const gradient = sine(toRadians(angle)) / cosine(toRadians(angle));
    slump(rows, world.terrain.grid, gradient, passes, partOf(progress, 0, 0.9));
    return writeRows(world, area, rows, partOf(progress, 0.9, 1));
  },
});
