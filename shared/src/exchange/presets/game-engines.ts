import { formatMetres, formatNumber } from '../../space/units.ts';
import { xyz, type Preset } from './preset.ts';

const UNITY_CELLS = [32, 64, 128, 256, 512, 1024, 2048, 4096];

/** Centimetres: the most that its Terrain Settings take. */
const UNITY_WIDTH = 10_000_000;
const UNITY_HEIGHT = 1_000_000;

export const UNITY: Preset = {
  name: 'Unity',
  formats: ['raw'],
  destination: 'Terrain Settings, Import Raw',
  axes: 'X is east (our −x), Y is up and Z is north, in metres, from our origin.',
  unconfirmed: 'how Unity splits a cell, and whether it keeps the lowest bit of a sample',
  hasUnknownDiagonal: true,
  startsSouth: true,
  largest: 4096,
  tileSuffix: (column, row) => `${column}_${row}`,

  fit(width, length) {
    const side = UNITY_CELLS.find((cells) => cells >= Math.max(width, length)) ?? 4096;
    return [side, side];
  },
  caveat({ size, cell, range }) {
    if (size.some((samples, axis) => (samples - 1) * cell[axis] > UNITY_WIDTH)) {
      return 'Unity takes a Terrain Size of at most 100 km: export a rectangle or tiles, or scale its three numbers down together.';
    }
    return range[1] - range[0] > UNITY_HEIGHT
      ? 'Unity takes a terrain at most 10 km high: scale the three numbers of Terrain Size down together.'
      : undefined;
  },
  settings: ({ size, cell, edges, range, offset }) => [
    ['Depth', 'Bit 16'],
    ['Resolution', `${size[0]}`],
    ['Byte Order', 'Windows'],
    ['Flip Vertically', 'off'],
    ['Terrain Size', xyz([(size[0] - 1) * cell[0], range[1] - range[0], (size[1] - 1) * cell[1]])],
    ['Position', xyz([-edges.west, range[0] + offset, edges.south])],
  ],
  locate: ({ x, y, z }) => `${xyz([-x, y, z])} m`,
};

const SECTIONS = [
  { cells: 63, quads: 63, sections: '1×1' },
  { cells: 126, quads: 63, sections: '2×2' },
  { cells: 254, quads: 127, sections: '2×2' },
];
const MOST_COMPONENTS = 32;

/** The smallest component of which no more than 32 span the landscape. */
function componentFor(width: number, length: number) {
  const fits = ({ cells }: { cells: number }) => Math.max(width, length) <= cells * MOST_COMPONENTS;
  return SECTIONS.find(fits) ?? SECTIONS[2];
}

const centimetres = (value: number) => formatNumber(value, 3);

export const UNREAL: Preset = {
  name: 'Unreal',
  formats: ['png', 'r16'],
  destination: 'Landscape mode, Import from File',
  axes: 'X is east (our −x), Y is south (our −z) and Z is up, in centimetres, from our origin.',
  unconfirmed: 'how Unreal splits a cell, and that it lays the first row at the lowest Y',
  hasUnknownDiagonal: true,
  hasMaskPerSample: true,

  fit(width, length) {
    const { cells } = componentFor(width, length);
    return [Math.ceil(width / cells) * cells, Math.ceil(length / cells) * cells];
  },
  settings({ size, cell, edges, range, offset }) {
    const { cells, quads, sections } = componentFor(size[0] - 1, size[1] - 1);
    // A sample v stands (v − 32768) · Z scale / 128 centimetres above the landscape's location.
    const step = (range[1] - range[0]) / 65_535;

    return [
      ['Resolution', size.join(' × ')],
      ['Section Size', `${quads}×${quads} quads`],
      ['Sections Per Component', sections],
      ['Components', size.map((samples) => (samples - 1) / cells).join(' × ')],
      ['Scale', xyz([cell[0], cell[1], 128 * step], (value) => formatNumber(value, 6))],
      [
        'Location, once imported',
        xyz([-edges.west, -edges.north, range[0] + 32_768 * step + offset], centimetres),
      ],
    ];
  },
  locate: ({ x, y, z }) => `${xyz([-x, -z, y], centimetres)} cm`,
};

export const GODOT: Preset = {
  name: 'Godot',
  formats: ['r16'],
  destination: "The Terrain3D add-on's importer",
  axes: 'X is east (our −x), Y is up and Z is south (our −z), in metres, from our origin.',
  unconfirmed:
    'how Terrain3D splits a cell, and where it puts the map: its importer rounds the position to a region',
  hasUnknownDiagonal: true,
  needsSquareCells: true,
  hasMaskPerSample: true,

  settings: ({ size, cell, edges, range, offset }) => [
    ['R16 Size', size.join(' × ')],
    ['R16 Range', range.map(formatMetres).join(' to ')],
    ['Height Offset', formatMetres(offset)],
    ['Vertex Spacing', formatMetres(cell[0])],
    ['North-west corner', `X ${formatMetres(-edges.west)}, Z ${formatMetres(-edges.north)}`],
  ],
  locate: ({ x, y, z }) => `${xyz([-x, y, -z])} m`,
};
