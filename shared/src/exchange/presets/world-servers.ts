import { InputError } from '../../errors.ts';
import { exportedCorners, openSimGrid } from '../../formats/raster/target-grids.ts';
import { MAX_CELL, MAX_SIDE } from '../../limits.ts';
import { formatAwNotation } from '../../space/position.ts';
import { formatMetres, formatNumber } from '../../space/units.ts';
import { activeOffset } from '../../world/world.ts';
import { xyz, type Preset } from './preset.ts';

export const ACTIVE_WORLDS: Preset = {
  name: 'Active Worlds',
  formats: ['elevdump'],
  destination: 'World Features, after loading the dump',
  axes: 'The axes and the origin are ours: X is west, Y is up and Z is north. Bots count centimetres, and coordinates 10 m.',
  unconfirmed: 'loading it into a live server, and the texture bits of version 2',

  settings: (_sheet, world) => [
    ['Enable terrain', 'on'],
    ['Elevation offset', `${formatMetres(activeOffset(world))} m`],
    [
      'Water',
      world.settings.waterEnabled ? `on, at ${formatMetres(world.settings.waterLevel)} m` : 'off',
    ],
    ['Entry point', world.settings.entryPoint || formatAwNotation({ x: 0, z: 0 })],
  ],
  locate: ({ x, y, z }) => `${xyz([x, y, z], (length) => formatNumber(length, 1))} cm`,
};

export const OPENSIM: Preset = {
  name: 'OpenSim',
  formats: ['r32'],
  destination: "Regions.ini, and the region's console",
  axes: "X is east (our −x), Y is north (our z) and Z is up, in metres, from the file's south-west corner.",
  unconfirmed: 'loading it into a live region',

  checkFits(terrain) {
    try {
      openSimGrid(terrain);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The format's own refusal offers --keep-grid, which a preset does not.
      const [side, reach] = [MAX_SIDE, MAX_CELL].map((metres) => Math.floor(metres / 1000));
      throw new InputError(
        `it is too large for OpenSim's cells of 1 m: export a rectangle of at most ${side} km a side, within ${reach} km of the origin`,
      );
    }
  },
  settings(sheet, world) {
    const { waterEnabled, waterLevel } = world.settings;
    const offset = activeOffset(world);

    return [
      ['SizeX, SizeY', sheet.size.join(', ')],
      ['Load', `terrain load ${/\s/.test(sheet.name) ? `"${sheet.name}"` : sheet.name}`],
      ...(offset === 0
        ? []
        : [
            [
              'Then',
              `terrain ${offset > 0 ? 'elevate' : 'lower'} ${formatMetres(Math.abs(offset))}`,
            ] as const,
          ]),
      ...(waterEnabled ? [['Water height', `${formatMetres(waterLevel)} m`] as const] : []),
      ['Its origin is our', formatAwNotation({ x: sheet.edges.west, z: sheet.edges.south })],
    ];
  },
  locate({ x, y, z }, { terrain }) {
    // The file starts on a whole metre.
    const { x1, z0 } = exportedCorners(terrain);
    const west = 100 * Math.ceil(((x1 - 1) * terrain.grid.cellWidth) / 100);
    const south = 100 * Math.floor((z0 * terrain.grid.cellLength) / 100);
    return `${xyz([west - x, z - south, y])} m`;
  },
};

const ABX_PATCH = 32;

export const ABX: Preset = {
  name: 'ABx',
  formats: ['hm'],
  destination: 'A terrain node in the scene',
  axes: 'X is east (our −x), Y is up and Z is north, in metres, from our origin. The file holds its own south-west corner.',
  unconfirmed: 'loading it into a live server, which may expect a terrain centred on its node',
  startsSouth: true,

  fit: (width, length) => [
    Math.ceil(width / ABX_PATCH) * ABX_PATCH,
    Math.ceil(length / ABX_PATCH) * ABX_PATCH,
  ],
  settings: (sheet, world) => [
    ['Corners', sheet.size.join(' × ')],
    ['Patch size', `${ABX_PATCH}`],
    ['Vertex spacing', xyz([sheet.cell[0], 100, sheet.cell[1]])],
    ['Position', xyz([0, activeOffset(world), 0])],
    [
      'South-west corner',
      `X ${formatMetres(-sheet.edges.west)}, Z ${formatMetres(sheet.edges.south)}`,
    ],
  ],
  locate: ({ x, y, z }) => `${xyz([-x, y, z])} m`,
};
