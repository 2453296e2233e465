import { InputError } from '../../base/errors.ts';
import { MAX_CELL } from '../../base/space/limits.ts';
import { formatAwNotation } from '../../base/space/position.ts';
import { widthOf } from '../../base/space/rect.ts';
import { formatInteger, formatMetres, formatNumber } from '../../base/space/units.ts';
import { vector } from '../../base/space/vector.ts';
import { describeRange } from '../../formats/raster/sample-scale.ts';
import { OPENSIM_LARGEST, openSimCorners } from '../../formats/raster/target-grids.ts';
import { cutOut } from '../../terrain/resample/cut-out.ts';
import { heightRange } from '../../terrain/summary.ts';
import { activeOffset, type World } from '../../world/world.ts';
import { OWN_SPACE } from './instance-space.ts';
import type { Layout } from './layout.ts';
import { originSetting, xyz, type Preset } from './preset.ts';

export const ACTIVE_WORLDS: Preset = {
  name: 'Active Worlds',
  formats: ['elevdump'],
  destination: 'World Features, after loading the dump',
  axes: 'The axes and the origin are ours: X is west, Y is up and Z is north. Bots count centimetres, and coordinates 10 m.',
  unconfirmed: 'loading it into a live server, and the texture bits of version 2',
  instances: { ...OWN_SPACE, unit: 1 },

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

/** Centimetres: the heights within which OpenSim's default physics holds the ground. */
const OPENSIM_HEIGHTS = [-10_000, 400_000] as const;

function openSimOrigin({ grid, area }: Layout) {
  const { x1, z0 } = openSimCorners(grid, area);
  return { x: 100 * (x1 - 1), z: 100 * z0 };
}

function checkOpenSimRegion({ grid, area }: Layout): void {
  const region = openSimCorners(grid, area);
  if (widthOf(region) > OPENSIM_LARGEST) {
    throw new InputError(
      `it needs a region of ${formatInteger(widthOf(region))} m, and OpenSim's largest is ` +
        `${formatInteger(OPENSIM_LARGEST)} m: export a rectangle of at most ${formatInteger(OPENSIM_LARGEST - 1)} m a side, or give it smaller cells`,
    );
  }
  if (Math.max(-region.x0, -region.z0, region.x1 - 1, region.z1 - 1) > MAX_CELL) {
    throw new InputError(
      `OpenSim's cells of 1 m reach ${formatInteger(MAX_CELL)} m from our origin: move the terrain nearer`,
    );
  }
}

function checkOpenSimHeights({ area }: Layout, world: World): void {
  const { min, max } = heightRange(cutOut(world.terrain, area));
  const offset = activeOffset(world);
  const [floor, ceiling] = OPENSIM_HEIGHTS;
  if (min + offset >= floor && max + offset <= ceiling) return;

  const wanted = min + offset < floor ? Math.ceil(floor - min) : Math.floor(ceiling - max);
  throw new InputError(
    `its ground lies at ${describeRange([min + offset, max + offset])}, and OpenSim's physics holds ` +
      `${describeRange(OPENSIM_HEIGHTS)}: ` +
      (max - min > ceiling - floor
        ? 'scale its heights down, or export a rectangle'
        : `an elevation offset of ${formatMetres(wanted)} m brings it within them`),
  );
}

export const OPENSIM: Preset = {
  name: 'OpenSim',
  formats: ['r32'],
  destination: "Regions.ini, and the region's console",
  axes: "X is east (our −x), Y is north (our z) and Z is up, in metres, from the file's south-west corner.",
  unconfirmed: 'loading it into a live region',

  // With Z up, a glTF's −z is Y.
  waterMesh: { isTurned: true },
  instances: {
    world: ({ x, y, z }) => vector(-x, z, y),
    model: ({ x, y, z }) => vector(x, -z, y),
    unit: 100,
    order: ['x', 'y', 'z'],
    angles: 'the angles that llEuler2Rot takes',
  },
  origin: openSimOrigin,
  checkSize: checkOpenSimRegion,
  checkHeights: checkOpenSimHeights,
  settings(map, world) {
    const { waterEnabled, waterLevel } = world.settings;
    const offset = activeOffset(world);
    const shift = `terrain ${offset > 0 ? 'elevate' : 'lower'} ${formatMetres(Math.abs(offset))}`;

    return [
      ['SizeX, SizeY', map.size.join(', ')],
      ['Load', `terrain load ${/\s/.test(map.name) ? `"${map.name}"` : map.name}`],
      ...(offset === 0 ? [] : [['Then', shift] as const]),
      ...(waterEnabled ? [['Water height', `${formatMetres(waterLevel)} m`] as const] : []),
      originSetting(openSimOrigin(map.layout)),
    ];
  },
  locate: ({ x, y, z }) => `${xyz([-x, z, y])} m`,
};

const ABX_PATCH = 32;

export const ABX: Preset = {
  name: 'ABx',
  formats: ['hm'],
  destination: 'A terrain node in the scene',
  axes: 'X is east (our −x), Y is up and Z is north, in metres, from our origin. The file holds its own south-west corner.',
  unconfirmed: 'loading it into a live server, which may expect a terrain centred on its node',
  startsSouth: true,
  // Its engine is Urho3D, whose importer negates a model's z.
  instances: {
    world: ({ x, y, z }) => vector(-x, y, z),
    model: ({ x, y, z }) => vector(x, y, -z),
    unit: 100,
    order: ['y', 'x', 'z'],
    angles: "a node's Euler angles",
  },

  fit: (width, length) => [
    Math.ceil(width / ABX_PATCH) * ABX_PATCH,
    Math.ceil(length / ABX_PATCH) * ABX_PATCH,
  ],
  settings: (map, world) => [
    ['Corners', map.size.join(' × ')],
    ['Patch size', `${ABX_PATCH}`],
    ['Vertex spacing', xyz([map.cell[0], 100, map.cell[1]])],
    ['Position', xyz([0, activeOffset(world), 0])],
    ['South-west corner', `X ${formatMetres(-map.edges.west)}, Z ${formatMetres(map.edges.south)}`],
  ],
  locate: ({ x, y, z }) => `${xyz([-x, y, z])} m`,
};
