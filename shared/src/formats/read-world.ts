import { InputError, placed } from '../errors.ts';
import { checkFileSize } from '../limits.ts';
import { checkGrid } from '../terrain/grid.ts';
import { withSettings, type World } from '../world/world.ts';
import type { ByteSource } from './byte-source.ts';
import { buffered, startsWith } from './bytes/chunks.ts';
import { detectFormat } from './detect.ts';
import { FORMATS, type Format, type FormatId } from './format-list.ts';
import { IMPORT_OPTIONS, type ImportChoices, type ImportKey } from './import-options.ts';

export interface ReadRequest {
  readonly options?: ImportChoices;
  sibling?(name: string): ByteSource | undefined;
  progress?(fraction: number): void;
}

export interface ReadResult {
  readonly world: World;
  readonly format: FormatId;
  /** Whole sentences on what was assumed, clipped or ignored. */
  readonly notes: string[];
  /** Centimetres between levels, where the file has 8 bits or fewer and so has terraces. */
  readonly terraceStep?: number;
}

/** These change no stored value, so they apply to a world from any format. */
const GENERAL_OPTIONS: readonly ImportKey[] = ['cell', 'diagonals', 'elevationOffset'];

/** Reads a file of any format, which its content decides. Errors name the file. */
export async function readWorld(file: ByteSource, request: ReadRequest = {}): Promise<ReadResult> {
  const options = request.options ?? {};

  try {
    checkFileSize(file.size);
    const source = await unpacked(buffered(file));
    const format = detectFormat(source, options);
    const notes = notesOnUnused(FORMATS[format], options);

    const { read } = await FORMATS[format].load();
    if (!read) throw new InputError(`${format} can be written but not read`);

    let terraceStep: number | undefined;
    const world = await read(source, {
      options,
      sibling: (name) => request.sibling?.(name),
      progress: (fraction) => request.progress?.(fraction),
      note: (sentence) => notes.push(sentence),
      terraced: (centimetres) => (terraceStep = centimetres),
    });
    return { world: withGeneralOptions(world, options), format, notes, terraceStep };
  } catch (error) {
    throw placed(file.name, error);
  }
}

async function unpacked(source: ByteSource): Promise<ByteSource> {
  if (!startsWith(source.read(0, 3), '\x1f\x8b\x08')) return source;

  const { gunzipped } = await import('./bytes/gzip.ts');
  return buffered(gunzipped(source));
}

function notesOnUnused(format: Format, options: ImportChoices): string[] {
  const heeded = [...GENERAL_OPTIONS, ...format.readOptions];

  return (Object.keys(IMPORT_OPTIONS) as ImportKey[])
    .filter((key) => options[key] !== undefined && !heeded.includes(key))
    .map((key) => IMPORT_OPTIONS[key].label.toLowerCase())
    .map((label) => `The ${label} was ignored: it does not apply to this ${format.name}.`);
}

function withGeneralOptions(world: World, options: ImportChoices): World {
  const { grid: stored, pages } = world.terrain;
  const [cellWidth, cellLength] = options.cell ?? [stored.cellWidth, stored.cellLength];
  const { diagonals = stored.diagonals, elevationOffset } = options;

  const grid = { ...stored, cellWidth, cellLength, diagonals };
  checkGrid(grid);

  const offset = elevationOffset === undefined ? {} : { elevationOffset, offsetEnabled: true };
  return withSettings({ ...world, terrain: { grid, pages } }, offset);
}
