import type { Rows } from '../filters/area.ts';
import type { Progress } from '../filters/filter.ts';
import { generator, type Canvas } from './generator.ts';
import { randomAt } from './random.ts';

/** A row or column that one level adds, between two that are there. */
interface Split {
  readonly at: number;
  readonly before: number;
  readonly after: number;
}

function splitsOf(lines: readonly number[]): Split[] {
  return lines.slice(1).flatMap((after, index) => {
    const before = lines[index];
    return after - before > 1 ? [{ at: (before + after) >> 1, before, after }] : [];
  });
}

/** Each old line, with the new ones on either side of it and the weights of their nearness. */
function flanked(lines: readonly number[], splits: readonly Split[], wrap: boolean) {
  const last = lines[lines.length - 1];
  const found = new Map(lines.map((line) => [line, [] as { at: number; weight: number }[]]));

  for (const { at, before, after } of splits) {
    for (const line of [before, after]) {
      const sharing = wrap && line % last === 0 ? [0, last] : [line];
      for (const each of sharing) found.get(each)?.push({ at, weight: 1 / Math.abs(at - line) });
    }
  }
  return [...found].map(([at, flanks]) => ({ at, flanks }));
}

/** Evenly spaced lines from 0 to `last`, about `step` apart. */
function firstLines(last: number, step: number): number[] {
  const count = Math.min(last, Math.max(1, Math.round(last / step)));
  return Array.from({ length: count + 1 }, (_, index) => Math.round((index * last) / count) || 0);
}

/**
 * Diamond-square on any size: a span of an odd number of cells splits unevenly, and neighbours then
 * count by their nearness. Each pass reads only what earlier passes wrote.
 */
export function midpointRows(
  { width, length, stretch }: Canvas,
  { roughness, wrap }: { roughness: number; wrap: boolean },
  /** −1..1. */
  jitterAt: (x: number, z: number) => number,
  progress: Progress,
): Rows {
  const rows = Array.from({ length }, () => new Float32Array(width));
  const [lastX, lastZ] = [width - 1, length - 1];
  let range = 1;
  const jitter = (x: number, z: number) =>
    range * (wrap ? jitterAt(x % lastX || 0, z % lastZ || 0) : jitterAt(x, z));

  // Rounded, because engines may differ in a power's last bit.
  const decay = Math.fround(2 ** -roughness);
  const step = Math.min(lastX, lastZ * stretch) / 2 || 1;
  let xs = firstLines(lastX, step);
  let zs = firstLines(lastZ, step / stretch);
  for (const z of zs) for (const x of xs) rows[z][x] = jitter(x, z);

  while (xs.length < width || zs.length < length) {
    const [columns, lines] = [splitsOf(xs), splitsOf(zs)];
    range *= decay;

    for (const z of lines) {
      const v = (z.at - z.before) / (z.after - z.before);
      const [south, north] = [rows[z.before], rows[z.after]];
      for (const { at, before, after } of columns) {
        const u = (at - before) / (after - before);
        const east = south[before] * (1 - v) + north[before] * v;
        const west = south[after] * (1 - v) + north[after] * v;
        rows[z.at][at] = east * (1 - u) + west * u + jitter(at, z.at);
      }
    }
    for (const { at: z, flanks } of flanked(zs, lines, wrap)) {
      const row = rows[z];
      for (const { at, before, after } of columns) {
        let total = 1 / (at - before) + 1 / (after - at);
        let sum = row[before] / (at - before) + row[after] / (after - at);
        for (const flank of flanks) {
          sum += rows[flank.at][at] * flank.weight;
          total += flank.weight;
        }
        row[at] = sum / total + jitter(at, z);
      }
    }

    const oldColumns = flanked(xs, columns, wrap);
    for (const { at, before, after } of lines) {
      const row = rows[at];
      for (const { at: x, flanks } of oldColumns) {
        let total = 1 / (at - before) + 1 / (after - at);
        let sum = rows[before][x] / (at - before) + rows[after][x] / (after - at);
        for (const flank of flanks) {
          sum += row[flank.at] * flank.weight;
          total += flank.weight;
        }
        row[x] = sum / total + jitter(x, at);
      }
    }

    xs = [...xs, ...columns.map(({ at }) => at)].sort((a, b) => a - b);
    zs = [...zs, ...lines.map(({ at }) => at)].sort((a, b) => a - b);
    progress((xs.length * zs.length) / (width * length));
  }
  return rows;
}

export const midpoint = generator({
  name: 'midpoint',
  label: 'Midpoint Displacement',
  help: 'split the land in half again and again, moving each new corner a little less',
  options: {
    roughness: {
      kind: 'number',
      label: 'Roughness',
      help: 'the random range is multiplied by 2^−roughness at each level, so more is smoother',
      unit: 'factor',
      min: 0,
      max: 4,
      default: 1.1,
    },
    wrap: {
      kind: 'flag',
      label: 'Wrap',
      help: 'make opposite edges match, for a tile',
      default: false,
    },
  },
  smoothing: 0,

  make: (canvas, options, progress) =>
    midpointRows(canvas, options, (x, z) => 2 * randomAt(canvas.seed, x, z) - 1, progress),
});
