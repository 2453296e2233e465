import { TerrainEdit } from '#core/edit/terrain-edit.ts';
import { IMPORT_OPTIONS } from '#core/formats/import-options.ts';
import { MAX_CELL, MAX_HEIGHT } from '#core/limits.ts';
import { withDefaults, type Choices, type Schema, type Values } from '#core/options/schema.ts';
import { AW_GRID, centredBounds } from '#core/terrain/grid.ts';
import { emptyTerrain } from '#core/terrain/terrain.ts';
import { makeWorld, type World } from '#core/world/world.ts';
import { openIsland, switchTo } from './open.ts';

export interface Template {
  readonly label: string;
  readonly help: string;
  readonly options: Schema;
  open(choices: Choices<Schema>): Promise<unknown>;
}

const GRID_OPTIONS = {
  size: {
    kind: 'pair',
    label: 'Corners',
    help: 'How many corners from west to east, and from north to south',
    unit: 'count',
    min: 2,
    max: 2 * MAX_CELL + 1,
    separator: 'x',
    parts: ['W', 'L'],
    single: true,
    default: [257, 257],
  },
  cell: { ...IMPORT_OPTIONS.cell, default: [100, 100] },
  diagonals: { ...IMPORT_OPTIONS.diagonals, default: 'checkerboard' },
  height: {
    kind: 'number',
    label: 'Ground height',
    help: 'The height of every corner',
    unit: 'length',
    min: -MAX_HEIGHT,
    max: MAX_HEIGHT,
    default: 0,
  },
} as const satisfies Schema;

const ISLAND_OPTIONS = {
  seed: {
    kind: 'number',
    label: 'Seed',
    help: 'The same seed always gives the same island',
    unit: 'count',
    min: 0,
    max: 2 ** 31 - 1,
    default: 1,
  },
} as const satisfies Schema;

function flatWorld({ size, cell, diagonals, height }: Values<typeof GRID_OPTIONS>): World {
  const bounds = centredBounds(...size);
  const grid = { cellWidth: cell[0], cellLength: cell[1], diagonals, bounds };

  const edit = new TerrainEdit(emptyTerrain(grid));
  edit.fill('heights', bounds, height);
  return makeWorld(edit.commit());
}

/** What New offers. */
export const TEMPLATES: readonly Template[] = [
  {
    label: 'Active Worlds world',
    help: 'Flat and endless, with 10 m cells and whole centimetres',
    options: {},
    open: () => switchTo(makeWorld(emptyTerrain(AW_GRID))),
  },
  {
    label: 'Any grid',
    help: 'A flat height map, of the size and cells that you choose',
    options: GRID_OPTIONS,
    open: (choices) => switchTo(flatWorld(withDefaults(GRID_OPTIONS, choices))),
  },
  {
    label: 'Island',
    help: 'A generated island on the Active Worlds grid, ready to sculpt',
    options: ISLAND_OPTIONS,
    open: (choices) =>
      openIsland(withDefaults<typeof ISLAND_OPTIONS>(ISLAND_OPTIONS, choices).seed),
  },
];
