import { basename } from 'node:path';
import { saveOutput } from '../shared/node/save-output.ts';
import {
  FORMAT_IDS,
  formatForName,
  FORMATS,
  type FormatId,
} from '../shared/src/formats/format-list.ts';
import { isLossless, type Output, type Report } from '../shared/src/formats/report.ts';
import { planOutput } from '../shared/src/formats/write-world.ts';
import { flagOf } from '../shared/src/options/option-text.ts';
import { formatAwNotation } from '../shared/src/space/position.ts';
import { formatLength, type LengthUnit } from '../shared/src/space/units.ts';
import type { World } from '../shared/src/world/world.ts';
import { readFlags, WRITE_OPTIONS, type Flags } from './flags.ts';
import { jsonLength, printLines, printNotes, UsageError } from './output.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Checks the writing flags at once, and gives the function that writes a world and reports on it. */
export function prepareOutput(path: string, flags: Flags): (world: World) => Promise<void> {
  const format = chooseFormat(path, flags);
  const options = readFlags(WRITE_OPTIONS, flags);

  const foreign = Object.keys(options).find((key) => !FORMATS[format].writeOptions?.[key]);
  if (foreign) throw new UsageError(`${flagOf(foreign)} does not apply to the ${format} format`);

  return async (world) => {
    const output = await planOutput(world, format, basename(path), options);
    await saveUnlessStopped(path, output);

    const { report } = output;
    printNotes(report.notes.map((note) => `${path}: ${note}`));

    if (flags.json)
      printLines([JSON.stringify({ file: path, format, ...inUnit(report, flags.unit) })]);
    else printLines([`Wrote ${path} (${FORMATS[format].name}).`, ...describe(report, flags.unit)]);
  };
}

function chooseFormat(path: string, flags: Flags): FormatId {
  const format = FORMAT_IDS.find((id) => id === flags.format) ?? formatForName(path);
  if (format) return format;

  const known = FORMAT_IDS.filter((id) => FORMATS[id].writeOptions)
    .flatMap((id) => FORMATS[id].extensions)
    .join(', .');
  throw new UsageError(`${path}: its extension names no format: use .${known}, or give --format`);
}

/** Ctrl+C removes the unfinished file first, and then stops the program as it would have. */
async function saveUnlessStopped(path: string, output: Output): Promise<void> {
  const controller = new AbortController();
  const stop = (signal: NodeJS.Signals) => controller.abort(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  try {
    await saveOutput(path, output, controller.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (controller.signal.aborted) process.kill(process.pid, String(controller.signal.reason));
  }
}

function inUnit({ error, errorAt, dropped, notes }: Report, unit: LengthUnit) {
  const at = errorAt ? { x: jsonLength(errorAt.x, unit), z: jsonLength(errorAt.z, unit) } : null;
  return { unit, error: jsonLength(error, unit), errorAt: at, dropped, notes };
}

function describe(report: Report, unit: LengthUnit): string[] {
  if (isLossless(report)) return ['Nothing was lost.'];

  const { error, errorAt, dropped } = report;
  const length = (centimetres: number) => formatLength(centimetres, unit);

  const amount = length(error) === '0' ? 'less than 0.001 cm' : `up to ${length(error)} ${unit}`;
  const heights = errorAt
    ? `Heights differ by ${amount}, at x z = ` +
      `${length(errorAt.x)} ${length(errorAt.z)} (${formatAwNotation(errorAt)}).`
    : 'Every height is the same.';
  return dropped.length > 0 ? [heights, `Left out: ${dropped.join(', ')}.`] : [heights];
}
