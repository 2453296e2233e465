/** Finds how tiles lie to one another: by their places, by their own corners, or by their names. */
import type { Pair } from '../../base/options/schema.ts';
import { areaOf, cellsWithin, intersect, union, type Rect } from '../../base/space/rect.ts';
import { formatMetres } from '../../base/space/units.ts';
import { describeCell, haveSameCells } from '../../terrain/grid.ts';
import { UNSTATED_SYSTEM } from '../../world/geo-place.ts';
import { activeOffset } from '../../world/world.ts';
import { layOutByNames, numbersIn } from './by-names.ts';
import {
  cornerMap,
  latticeOf,
  middleOf,
  shareBody,
  shifted,
  wholeShift,
  type Lattice,
} from './lattice.ts';
import { cannotJoin, type Tile } from './tile.ts';

export interface SheetTile {
  readonly tile: Tile;
  /** Takes the tile's corners to the sheet's. */
  readonly shift: Pair;
}

/** Tiles on one lattice, which join with no resampling. Where they overlap, the earlier is kept. */
export interface Sheet extends Lattice {
  readonly tiles: SheetTile[];
}

export interface Arrangement {
  /** The first gives the result its lattice. Where they overlap, the earlier is kept. */
  readonly sheets: readonly Sheet[];
  readonly isByPlace: boolean;
  readonly notes: readonly string[];
}

/** A sheet whose cells are within this factor of the finest may still lead, if it is larger. */
const ALIKE = 1.5;

export const cornersOfSheet = ({ tiles }: Sheet): Rect =>
  tiles.map(({ tile, shift }) => shifted(tile.corners, shift)).reduce(union);

export const tilesOf = ({ tiles }: Sheet) => tiles.map(({ tile }) => tile);

/** The order in which the tiles were given changes nothing. */
export async function arrange(given: readonly Tile[]): Promise<Arrangement> {
  const tiles = given.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const [first] = tiles;

  const lifted = tiles.find(({ head }) => activeOffset(head) !== activeOffset(first.head));
  if (lifted) {
    const offsets = [first, lifted].map(({ head }) => formatMetres(activeOffset(head)));
    throw cannotJoin([first, lifted], `their elevation offsets are ${offsets.join(' and ')} m`);
  }

  const haveNumbers = tiles.every(numbersIn);
  const isOnGlobe = tiles.some(({ head }) => head.place?.system.definition);
  const unplaced = tiles.find(({ head }) => !head.place);
  if (!unplaced) {
    const sheets = await sheetsOf(tiles);
    // Programs that know no place write the same origin in every tile.
    const arePiled = !isOnGlobe && sheets.length === 1 && piledIn(sheets[0].tiles);
    if (!(arePiled && haveNumbers)) return { sheets: byRank(sheets), isByPlace: true, notes: [] };
  } else if (isOnGlobe || (!haveNumbers && tiles.some(({ head }) => head.place))) {
    throw cannotJoin([unplaced], 'it has no place on the map, as the others have');
  }

  const { grid } = first.head.terrain;
  const unlike = tiles.find(({ head }) => !haveSameCells(head.terrain.grid, grid));
  if (unlike) {
    const cells = `${describeCell(grid)} and ${describeCell(unlike.head.terrain.grid)}`;
    throw cannotJoin([first, unlike], `they have no place, and cells of ${cells}`);
  }

  const inOwnCorners = tiles.map((tile): SheetTile => ({ tile, shift: [0, 0] }));
  const piled = piledIn(inOwnCorners);
  if (!piled) return unmapped(inOwnCorners, []);
  if (!tiles.some(numbersIn)) {
    throw cannotJoin(piled, 'they have no place, and no names such as NAME_x0_y1');
  }

  const { shifts, note } = await layOutByNames(tiles);
  return unmapped(
    tiles.map((tile, index) => ({ tile, shift: shifts[index] })),
    [note],
  );
}

function unmapped(tiles: SheetTile[], notes: string[]): Arrangement {
  const sheet: Sheet = { system: UNSTATED_SYSTEM, toMap: [0, 1, 0, 0, 0, 1], tiles };
  return { sheets: [sheet], isByPlace: false, notes };
}

/** Two tiles that share more than a border. */
function piledIn(tiles: readonly SheetTile[]): Tile[] | undefined {
  const cells = tiles.map(({ tile, shift }) => cellsWithin(shifted(tile.corners, shift)));

  for (const [index, own] of cells.entries()) {
    const other = cells.findIndex((each) => areaOf(intersect(each, own)) > 0);
    if (other >= 0 && other < index) return [tiles[other].tile, tiles[index].tile];
  }
  return undefined;
}

async function sheetsOf(tiles: readonly Tile[]): Promise<Sheet[]> {
  const sheets: Sheet[] = [];

  async function add(tile: Tile, lattice: Lattice) {
    // One system has many spellings, so only where the corners fall can tell.
    for (const sheet of sheets) {
      if (!(await shareBody(lattice, sheet))) continue;
      const map = await cornerMap(lattice, sheet, middleOf(cornersOfSheet(sheet)));
      const shift = map && wholeShift(map, tile.corners);
      if (shift) return sheet.tiles.push({ tile, shift });
    }
    return sheets.push({ ...lattice, tiles: [{ tile, shift: [0, 0] }] });
  }

  for (const tile of tiles) {
    const { place, terrain } = tile.head;
    if (place) await add(tile, latticeOf(place, terrain.grid));
  }
  return sheets;
}

/** The largest of the finest sheets, a projected one if there is one, and then from fine to coarse. */
function byRank(sheets: readonly Sheet[]): Sheet[] {
  const cellOf = ({ tiles: [{ tile }] }: Sheet) =>
    Math.sqrt(tile.head.terrain.grid.cellWidth * tile.head.terrain.grid.cellLength);
  const sizeOf = (sheet: Sheet) => tilesOf(sheet).reduce((sum, t) => sum + areaOf(t.corners), 0);

  const fineFirst = sheets.toSorted((a, b) => cellOf(a) - cellOf(b));
  const [lead] = fineFirst
    .filter((sheet) => cellOf(sheet) < ALIKE * cellOf(fineFirst[0]))
    .sort((a, b) => +a.system.isGeographic - +b.system.isGeographic || sizeOf(b) - sizeOf(a));
  return [lead, ...fineFirst.filter((sheet) => sheet !== lead)];
}
