import { InputError } from '../../base/errors.ts';
import { lengthOf, widthOf } from '../../base/space/rect.ts';
import { formatMetres, formatNumber, formatInteger } from '../../base/space/units.ts';
import { vector } from '../../base/space/vector.ts';
import { unchanged } from './instance-space.ts';
import type { Layout } from './layout.ts';
import { originSetting, xyz, type Preset, type Setting } from './preset.ts';

/** Vertices: a region's side by default, and how far from the origin such regions go. */
const REGION = 256;
const REACH = 16 * REGION;

/** Centimetres. */
const SPACING = { least: 25, most: 10_000 };

/** The importer's position is a whole number, which it holds within this of 0. */
const MOST_POSITION = 8192;

/** Whole metres that version 1.0.2, which floors them in float32, takes for the region at `vertex`. */
function inMetres(vertex: number, cell: number): number {
  const spacing = cell / 100;
  const isExact = vertex === 0 || Math.fround(spacing) === spacing;
  return isExact ? Math.ceil(vertex * spacing) : Math.floor(vertex * spacing) + 1;
}

/**
 * Where the first of so many samples goes along one axis. That is `own`, which keeps our origin, if
 * either version of the importer can put it there, and otherwise the nearest region to 0 that will do.
 */
function placeAlong(own: number, samples: number, cell: number): number | undefined {
  const starts = Array.from({ length: REACH / REGION + 1 }, (_, index) => 0 - index * REGION);

  return [own, ...starts].find((vertex) => {
    const metres = inMetres(vertex, cell);
    const end = (100 * metres) / cell + samples;
    return vertex >= -REACH && end <= REACH && Math.abs(metres) <= MOST_POSITION;
  });
}

/** In vertices, east and south: the first sample from our origin, and from the engine's. */
function placeOf({ grid, tiles: [{ corners }] }: Layout) {
  const own = [1 - corners.x1, 1 - corners.z1];
  const sides = [widthOf(corners), lengthOf(corners)];
  const placed = own.map((vertex, axis) => placeAlong(vertex, sides[axis], grid.cellWidth));
  return { own, sides, placed };
}

function origin(layout: Layout) {
  const { own, placed } = placeOf(layout);
  const [x, z] = own.map((vertex, axis) => (placed[axis] ?? vertex) - vertex);
  return { x: x * layout.grid.cellWidth, z: z * layout.grid.cellWidth };
}

export const TERRAIN3D: Preset = {
  name: 'Godot',
  formats: ['r16', 'exr'],
  destination: "The Terrain3D add-on's importer",
  axes: 'X is east (our −x), Y is up and Z is south (our −z), in metres, from our origin unless another is listed.',
  unconfirmed: 'how Terrain3D splits a cell, as its mesh and its collider differ',
  hasUnknownDiagonal: true,
  hasMaskPerSample: true,
  weights: 'control',
  waterMesh: { isTurned: true },
  instances: {
    world: ({ x, y, z }) => vector(-x, y, -z),
    model: unchanged,
    unit: 100,
    order: ['y', 'x', 'z'],
    angles: "a Node3D's Rotation",
  },
  whyNoTiles: 'Terrain3D cuts one file into regions itself, so it has no tiles',
  origin,

  /** Whole multiples and fractions keep as many of the terrain's corners as can be kept. */
  squareCell({ cellWidth, cellLength }) {
    const side = Math.min(cellWidth, cellLength);
    return (side * Math.ceil(SPACING.least / side)) / Math.ceil(side / SPACING.most);
  },

  /** Its regions count from their north-west vertex, which is the last of our corners. */
  widen({ x0, z0, x1, z1 }) {
    const down = (corner: number) => REGION * Math.floor((corner - 1) / REGION) + 1;
    const up = (corner: number) => REGION * Math.ceil((corner - 1) / REGION) + 1;
    return { x0: down(x0), z0: down(z0), x1: up(x1), z1: up(z1) };
  },

  checkSize(layout) {
    const { sides, placed } = placeOf(layout);
    if (!placed.includes(undefined)) return;

    // Any rectangle of this side touches no more regions than lie on one side of the origin.
    const side = (REACH - REGION - 1) * layout.grid.cellWidth;
    throw new InputError(
      `Terrain3D's importer cannot place ${sides.map(formatInteger).join(' × ')} samples within its ` +
        `±${formatInteger(REACH)} vertices: export a rectangle of at most ${formatMetres(side)} m a side`,
    );
  },

  settings({ format, size, cell, range, offset, layout }) {
    const { placed } = placeOf(layout);
    const position = (inUnit: (vertex: number) => number) =>
      xyz(
        placed.map((vertex = 0) => inUnit(vertex)),
        (value) => formatNumber(value, 0),
      );

    // An EXR states its size, and its samples are metres.
    const samples: Setting[] =
      format === 'exr'
        ? [['Import Scale', '1']]
        : [
            ['R16 Range', range.map(formatMetres).join(' to ')],
            ['R16 Size', size.join(' × ')],
          ];

    return [
      ['Vertex Spacing', formatNumber(cell[0] / 100, 8)],
      ['Region Size', `${REGION}`],
      ['Import Position, in 1.0.2', position((vertex) => inMetres(vertex, cell[0]))],
      ['Import Position, after 1.0.2', position((vertex) => vertex)],
      ['Height Offset', formatMetres(offset)],
      ...samples,
      ...[origin(layout)].filter(({ x, z }) => x !== 0 || z !== 0).map(originSetting),
    ];
  },
  locate: ({ x, y, z }) => `${xyz([-x, y, -z])} m`,
};
