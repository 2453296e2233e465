import { readBlock } from '../terrain/block.ts';
import { coveredArea, readRows, writeRows, type Rows } from './area.ts';
import { filter, partOf, SHARE, type Progress } from './filter.ts';

/** In place, along +x, +z, −x and −z in turn. A corner that follows a gap starts a new band. */
export function smoothBands(rows: Rows, k: number, progress: Progress): void {
  const width = rows[0].length;
  const mix = (height: number, previous: number) =>
    previous === previous ? (1 - k) * height + k * previous : height;

  function alongX(step: number) {
    for (const row of rows) {
      for (let x = step > 0 ? 1 : width - 2; x >= 0 && x < width; x += step) {
        row[x] = mix(row[x], row[x - step]);
      }
    }
  }

  function alongZ(step: number) {
    for (let z = step > 0 ? 1 : rows.length - 2; z >= 0 && z < rows.length; z += step) {
      const row = rows[z];
      const previous = rows[z - step];
      for (let x = 0; x < width; x++) row[x] = mix(row[x], previous[x]);
    }
  }

  [alongX, alongZ, alongX, alongZ].forEach((sweep, index) => {
    sweep(index < 2 ? 1 : -1);
    progress((index + 1) / 4);
  });
}

export const bandSmooth = filter({
  name: 'band-smooth',
  label: 'Band Smoothing',
  help: 'smooth by sweeping across the land in all four directions',
  options: {
    strength: {
      ...SHARE,
      label: 'Strength',
      help: 'how much of its height each corner takes from the one before it',
      default: 0.5,
    },
  },

  apply(world, { strength }, progress) {
    const area = coveredArea(world);
    const rows = readRows(area, (row) => readBlock(world.terrain, 'heights', row));
    smoothBands(rows, strength, partOf(progress, 0, 0.6));
    return writeRows(world, area, rows, partOf(progress, 0.6, 1));
  },
});
