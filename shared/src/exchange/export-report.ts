import { greatestDifference } from '../compare/greatest-difference.ts';
import { TerrainEdit } from '../edit/terrain-edit.ts';
import type { Coding } from '../formats/raster/codings.ts';
import type { Report } from '../formats/report.ts';
import { areaOf, lengthOf, union, widthOf, type Rect } from '../space/rect.ts';
import { formatMetres, grouped } from '../space/units.ts';
import { HOLE, turnsOf } from '../terrain/cell-word.ts';
import { describeCell } from '../terrain/grid.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { Sizing, Tile } from './layout.ts';
import type { Preset } from './presets/preset.ts';
import { byPages, writeEach } from './write-each.ts';

export function notesOnLayout(
  original: Terrain,
  terrain: Terrain,
  area: Rect,
  tiles: readonly Tile[],
  { startsSouth }: Sizing = {},
): string[] {
  const written = tiles.map(({ corners }) => corners).reduce(union);
  const samples = (rect: Rect) => `${grouped(widthOf(rect))} × ${grouped(lengthOf(rect))}`;
  const notes: string[] = [];

  if (terrain !== original) {
    notes.push(
      `Cells of ${describeCell(original.grid)} were resampled to ${describeCell(terrain.grid)}, at true scale.`,
    );
  }
  if (areaOf(written) > areaOf(area)) {
    const filling = terrain.grid.bounds
      ? "; past the terrain's edge, the edge is carried level"
      : '';
    notes.push(
      `Its ${samples(area)} samples are extended ${startsSouth ? 'north' : 'south'} and east to ` +
        `${samples(written)}, a size that the engine takes${filling}.`,
    );
  }
  if (tiles.length > 1) {
    const { column, row } = tiles[tiles.length - 1];
    notes.push(
      `It is cut into ${column + 1} × ${row + 1} tiles that share their borders, numbered from the ` +
        `${startsSouth ? 'south' : 'north'}-west. Sizes and positions are the first tile's.`,
    );
  }
  return notes;
}

export function combined(reports: readonly Report[], notes: readonly string[]): Report {
  const worst = reports.reduce((a, b) => (b.error > a.error ? b : a));
  const dropped = [...new Set(reports.flatMap((report) => report.dropped))];
  // Each tile says its own size, which the first may do for all. Only holes differ otherwise.
  const later = reports
    .slice(1)
    .flatMap((report) => report.notes.filter((note) => !/\d/.test(note)));
  return { ...worst, dropped, notes: [...new Set([...notes, ...reports[0].notes, ...later])] };
}

function hasTurns({ pages }: Terrain): boolean {
  const isTurned = (word: number) => word !== HOLE && turnsOf(word) !== 0;
  return pages
    .list()
    .some(({ page: { cells } }) =>
      typeof cells === 'number' ? isTurned(cells) : cells.some(isTurned),
    );
}

/** Masks keep which texture a cell has, but not how it is turned. */
export function withTextureMasks(report: Report, terrain: Terrain): Report {
  const lost = hasTurns(terrain) ? ['any turns of the textures'] : [];
  const dropped = report.dropped.flatMap((loss) => (loss === 'texture numbers' ? lost : loss));
  return { ...report, dropped };
}

/** The heights that a file gives back. */
export function asStored(terrain: Terrain, corners: Rect, { encode, decode }: Coding): Terrain {
  const edit = new TerrainEdit(terrain);
  byPages([corners], (part) =>
    writeEach(edit, 'heights', part, (_x, _z, height) => decode(encode(height))),
  );
  return edit.commit();
}

/** `written` holds the file's own heights, so the difference counts rounding and resampling too. */
export function withEitherDiagonal(
  report: Report,
  original: Terrain,
  written: Terrain,
  preset: Preset,
): Report {
  const worst = (['straight', 'inverted'] as const)
    .map((diagonals) =>
      greatestDifference({ ...written, grid: { ...written.grid, diagonals } }, original),
    )
    .reduce((a, b) => ((b?.size ?? 0) > (a?.size ?? 0) ? b : a));
  if (!worst || worst.size <= report.error) return report;

  const samples = report.error > 0 ? `move by up to ${formatMetres(report.error)} m` : 'are exact';
  const note =
    `The samples ${samples}. The rest lies between them, where ${preset.name} draws its own ` +
    'triangles: the report takes the worse way to split a cell.';
  return { ...report, error: worst.size, errorAt: worst.at, notes: [note, ...report.notes] };
}
