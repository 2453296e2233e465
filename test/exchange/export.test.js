import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { cutOut } from '#core/exchange/cut-out.ts';
import { planExport } from '#core/exchange/plan-export.ts';
import { PRESETS } from '#core/exchange/presets/index.ts';
import { memorySource } from '#core/formats/byte-source.ts';
import { readWorld } from '#core/formats/read-world.ts';
import { heightAt } from '#core/query/height.ts';
import { rectAt } from '#core/space/rect.ts';
import { cornerHeight } from '#core/terrain/terrain.ts';
import { makeWorld } from '#core/world/world.ts';
import { edited, paged, plainCorner, rowsOf, terrainOf } from '../support/plain-terrain.js';
import { forAll, roughTerrain, whole } from '../support/random-terrain.js';
import { fromMap, toMap } from './maps.js';

async function exported(world, name, request) {
  const plan = await planExport(world, name, { options: {}, ...request });
  const files = Object.fromEntries(
    plan.files.map((file) => [file.name, Buffer.concat([...file.chunks()])]),
  );
  return { ...plan, files, settings: Object.fromEntries(plan.settings) };
}

function pixelsOf(png) {
  const { width, height, data } = decode(png);
  return rowsOf(width, height, (column, row) => data[row * width + column]);
}

const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);

describe('a rectangle', () => {
  test('has the corners that lie in it, and the nearest ones past an edge', () => {
    forAll(
      [roughTerrain, whole(-9, 9), whole(-9, 9)],
      (plain, dx, dz) => {
        const rect = rectAt(plain.x0 + dx, plain.z0 + dz, 5, 4);
        const nearest = (at, first) => (plain.open ? at : Math.min(first + 6, Math.max(first, at)));
        const expected = rowsOf(5, 4, (column, row) =>
          plainCorner(
            plain,
            nearest(rect.x1 - 1 - column, plain.x0),
            nearest(rect.z1 - 1 - row, plain.z0),
          ),
        );
        expect(toMap(cutOut(paged(plain), rect))).toEqual(expected);
      },
      60,
    );
  });

  test('shares whole pages, and is flat where an open terrain has none', () => {
    const terrain = terrainOf([[1, 2]], { open: true });
    const cut = cutOut(terrain, rectAt(-70, -70, 300, 140));
    expect(cut.pages.get(0, 0)).toBe(terrain.pages.get(0, 0));
    expect(cornerHeight(cut, 128, 0)).toBe(0);
  });

  test('is widened to whole cells, and reopens in its place', async () => {
    const world = makeWorld(terrainOf(rowsOf(9, 9, (column, row) => 10 * row + column)));
    const { files } = await exported(world, 'a.png', {
      format: 'png',
      areaFrom: [450, 100],
      areaTo: [300, 200],
    });
    const { terrain } = (await readWorld(memorySource('a.png', files['a.png']))).world;

    expect(terrain.grid.bounds).toEqual(rectAt(3, 1, 3, 2));
    expect(toMap(terrain)).toEqual([
      [25, 24, 23],
      [15, 14, 13],
    ]);
  });

  test('in a dump keeps the rest of its pages, and names no other', async () => {
    const row = Array(200).fill(700);
    const world = makeWorld(terrainOf([row], { open: true, cellWidth: 1000, cellLength: 1000 }));
    const { files } = await exported(world, 'a.txt', {
      format: 'elevdump',
      areaFrom: [0, 0],
      areaTo: [2000, 2000],
    });
    const { terrain } = (await readWorld(memorySource('a.txt', files['a.txt']))).world;

    expect([heightAt(terrain, 63_000, 0), terrain.pages.list().length]).toEqual([700, 1]);
  });
});

describe('tiles', () => {
  const world = makeWorld(fromMap(rowsOf(3, 2, (column) => [0, 1000, 4000][column])));

  test('share one range and repeat their border', async () => {
    const { files } = await exported(world, 'a.png', {
      format: 'png',
      tile: 2,
      options: { outRange: [0, 4000] },
    });
    expect(pixelsOf(files['a_x0_y0.png'])[0]).toEqual([0, 16_384]);
    expect(pixelsOf(files['a_x1_y0.png'])[0]).toEqual([16_384, 65_535]);
  });

  test('share a range that is left to them, too', async () => {
    const { files } = await exported(world, 'a.png', {
      format: 'png',
      tile: 2,
      options: { bits: '8' },
    });
    expect(Object.values(files).map((png) => pixelsOf(png)[0])).toEqual([
      [0, 64],
      [64, 255],
    ]);
  });

  test("keep an imported image's own range", async () => {
    const imported = makeWorld(world.terrain, { sampleRange: [-1000, 24_500] });
    const { files } = await exported(imported, 'a.png', {
      format: 'png',
      tile: 2,
      options: { bits: '8' },
    });
    expect(pixelsOf(files['a_x1_y0.png'])[0]).toEqual([20, 50]);
  });

  test('count from the north-west, and the last ones stop at the edge', async () => {
    const square = makeWorld(fromMap(rowsOf(4, 4, (column, row) => 10 * row + column)));
    const { files } = await exported(square, 'a.png', { format: 'png', tile: 3 });
    expect(pixelsOf(files['a_x0_y1.png'])).toEqual([
      [20, 21, 22],
      [30, 31, 32],
    ]);
    expect(pixelsOf(files['a_x1_y1.png'])).toEqual([
      [22, 23],
      [32, 33],
    ]);
  });
});

test('masks lose nothing of textures that are not turned', async () => {
  const plain = terrainOf(rowsOf(4, 3, () => 0));
  const world = makeWorld(edited(plain, (edit) => edit.fill('cells', rectAt(2, 1, 1, 1), 5)));
  const { report } = await exported(world, 'a.png', { format: 'png', textureMasks: true });
  expect(report.dropped).toEqual([]);
});

test('masks have a pixel a cell, with north at the top', async () => {
  const plain = terrainOf(
    rowsOf(4, 3, () => 0),
    { holes: [[0, 0]] },
  );
  const world = makeWorld(edited(plain, (edit) => edit.fill('cells', rectAt(2, 1, 1, 1), 0x4005)));
  const { files, report } = await exported(world, 'a.png', {
    format: 'png',
    textureMasks: true,
    holeMask: true,
  });

  expect(Object.keys(files)).toEqual(['a.png', 'a_texture0.png', 'a_texture5.png', 'a_holes.png']);
  expect(report.dropped).toEqual(['any turns of the textures']);
  expect(pixelsOf(files['a_texture5.png'])).toEqual([
    [255, 0, 0],
    [0, 0, 0],
  ]);
  expect(pixelsOf(files['a_texture0.png'])).toEqual([
    [0, 255, 255],
    [255, 255, 0],
  ]);
  expect(pixelsOf(files['a_holes.png'])).toEqual([
    [0, 0, 0],
    [0, 0, 255],
  ]);
});

describe("with a preset's numbers, the engine's own formula puts each corner where the inspector says", () => {
  const heights = rowsOf(5, 4, (column, row) => 137.25 * column * column - 301 * row);
  const terrain = terrainOf(heights, { x0: 3, z0: -9, cellWidth: 200, cellLength: 200 });
  const world = makeWorld(terrain, { elevationOffset: -750 });
  const corner = { x: 4 * 200, z: -7 * 200, y: heights[2][1] - 750 };

  /** Each gives the height at the engine's two level coordinates, from the file and the numbers. */
  const ENGINES = {
    unity(file, settings, [x, , z]) {
      const side = Number(settings.Resolution);
      const [size, origin] = [settings['Terrain Size'], settings.Position].map(numbersIn);
      const [column, row] = [(x - origin[0]) / size[0], (z - origin[2]) / size[2]].map(
        (share) => share * (side - 1),
      );
      expect(file.length).toBe(2 * 33 * 33);
      return origin[1] + (size[1] * file.readUInt16LE(2 * (row * side + column))) / 65_535;
    },
    unreal(file, settings, [x, y]) {
      const [scale, origin] = [settings.Scale, settings['Location, once imported']].map(numbersIn);
      const pixels = pixelsOf(file);
      expect([pixels.length, pixels[0].length]).toEqual([64, 64]);
      const sample = pixels[(y - origin[1]) / scale[1]][(x - origin[0]) / scale[0]];
      return (origin[2] + ((sample - 32_768) * scale[2]) / 128) / 100;
    },
    godot(file, settings, [x, , z]) {
      const [[width], [low, high], [west, north]] = [
        'R16 Size',
        'R16 Range',
        'North-west corner',
      ].map((name) => numbersIn(settings[name]));
      const index = ((z - north) * width + (x - west)) / Number(settings['Vertex Spacing']);
      return (
        low +
        ((high - low) * file.readUInt16LE(2 * index)) / 65_535 +
        Number(settings['Height Offset'])
      );
    },
    opensim(file, settings, [x, y]) {
      expect(settings).toMatchObject({ 'SizeX, SizeY': '256, 256', Then: 'terrain lower 7.5' });
      return file.readFloatLE(4 * (y * 256 + x)) - 7.5;
    },
    abx(file, settings, [x, , z]) {
      const [[width], [west, south], [cell], [, lift]] = [
        'Corners',
        'South-west corner',
        'Vertex spacing',
        'Position',
      ].map((name) => numbersIn(settings[name]));
      expect(width).toBe(33);
      return file.readFloatLE(52 + (4 * ((z - south) * width + (x - west))) / cell) + lift;
    },
  };

  test.each(Object.keys(ENGINES))('%s', async (preset) => {
    const { files, settings } = await exported(world, 'a', {
      preset,
      format: PRESETS[preset].formats[0],
    });
    const place = numbersIn(PRESETS[preset].locate(corner, world));
    expect(ENGINES[preset](files.a, settings, place)).toBeCloseTo(corner.y / 100, 3);
  });
});

describe('a terrain too large for its engine', () => {
  const ofCells = (metres, top = 0) =>
    makeWorld(
      fromMap(
        [
          [0, 0],
          [0, top],
        ],
        { cellWidth: 100 * metres, cellLength: 100 * metres },
      ),
    );
  const unity = async (world) =>
    (await exported(world, 'a.raw', { format: 'raw', preset: 'unity' })).report.notes.join();

  test('is flagged for Unity, whose least terrain has 32 cells, past 100 km across or 10 km high', async () => {
    expect(await unity(ofCells(3125, 900_000))).not.toContain('at most');
    expect(await unity(ofCells(3126))).toContain('at most 100 km');
    expect(await unity(ofCells(10, 1_100_000))).toContain('at most 10 km high');
  });

  test('is refused for OpenSim, with a remedy that the preset allows', async () => {
    await expect(
      exported(ofCells(17_000), 'a.r32', { format: 'r32', preset: 'opensim' }),
    ).rejects.toThrow(/^a\.r32: it is too large for OpenSim.*a rectangle of at most 16 km/);
  });
});

describe('the report', () => {
  test('counts the worse diagonal of an engine whose own is unconfirmed', async () => {
    const world = makeWorld(
      fromMap([
        [400, 0],
        [0, 0],
      ]),
    );
    const { report } = await exported(world, 'a.raw', { preset: 'unity', format: 'raw' });
    expect(report).toMatchObject({ error: 200, errorAt: { x: 50, z: 50 } });
  });

  test('says that oblong cells were resampled for an engine that has square ones', async () => {
    const world = makeWorld(
      terrainOf(
        rowsOf(2, 2, (_, row) => 300 * row),
        { cellLength: 300 },
      ),
    );
    const { report, settings } = await exported(world, 'a.r16', { preset: 'godot', format: 'r16' });
    expect([report.error, settings['R16 Size']]).toEqual([0, '2 × 4']);
    expect(report.notes).toContain('Cells of 1 × 3 m were resampled to 1 m, at true scale.');
  });
});

test.each([
  [{ format: 'png', areaFrom: [0, 0] }, /both of its corners/],
  [{ format: 'png', areaFrom: [-900, 0], areaTo: [-500, 100] }, /holds no cell/],
  [{ format: 'png', tile: 2 }, /361 tiles are past the limit/],
  [{ format: 'png', tile: 9, options: { outRange: [0, 5] } }, /does not hold/],
  [{ format: 'raw', tile: 9, options: { side: '33' } }, /would not share their borders/],
  [{ format: 'elevdump', tile: 9 }, /has no tiles/],
  [{ format: 'png', preset: 'unity' }, /writes raw, not png/],
  [{ format: 'raw', preset: 'unity', options: { bits: '8' } }, /no choice of --bits/],
])('%j is refused', async (request, message) => {
  const world = makeWorld(terrainOf(rowsOf(20, 20, (column) => column)));
  await expect(exported(world, 'a', request)).rejects.toThrow(message);
});
