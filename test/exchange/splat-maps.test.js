import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { rectAt } from '#core/base/space/rect.ts';
import { isPartName } from '#core/exchange/part-names.ts';
import { PRESET_IDS } from '#core/exchange/presets/export-options.ts';
import { PRESETS } from '#core/exchange/presets/preset-list.ts';
import { HOLE } from '#core/terrain/cell-word.ts';
import { materialsAt, standardMaterial } from '#core/world/material.ts';
import { makeWorld } from '#core/world/world.ts';
import { read, refusal, write } from '../formats/in-memory.js';
import { lakeWorld } from '../support/dressed-world.js';
import { edited, flatTerrain } from '../support/plain-terrain.js';
import { numbersIn } from './engines.js';
import { exported } from './exported.js';
import { packMix } from '../support/pack-mix.js';

const WORLD = lakeWorld();

/** Centimetres. */
const [EAST, WEST, SOUTH, NORTH] = [45 * 200, 86 * 200, 7 * 300, 36 * 300];

/** From the numbers that an engine is told: the north-west pixel in our space, and the pixels' spacing. */
const PLACES = {
  aw: () => ({ x: 18_000, z: 11_000, step: [1000, 1000] }),
  unity({ settings }, side) {
    const [size, at] = [settings['Terrain Size'], settings.Position].map(numbersIn);
    const step = [size[0], size[2]].map((metres) => (100 * metres) / (side - 1));
    return { x: -100 * at[0], z: 100 * (at[2] + size[2]), step };
  },
  unreal({ settings }) {
    const [step, at] = [settings.Scale, settings['Location, once imported']].map(numbersIn);
    return { x: -at[0], z: -at[1], step };
  },
  godot({ settings, origin }) {
    const [across, down] = numbersIn(settings['Import Position, after 1.0.2']);
    const step = 100 * settings['Vertex Spacing'];
    return { x: origin.x - across * step, z: origin.z - down * step, step: [step, step] };
  },
  opensim: ({ origin }, rows) => ({
    x: origin.x,
    z: origin.z + 100 * (rows - 1),
    step: [100, 100],
  }),
  abx({ settings }, rows) {
    const [west, south] = numbersIn(settings['South-west corner']);
    const [across, , along] = numbersIn(settings['Vertex spacing']);
    const step = [100 * across, 100 * along];
    return { x: -100 * west, z: 100 * south + (rows - 1) * step[1], step };
  },
};

/** In 255ths, in the list's order, with 0 for the two spare channels. */
function weightsAt(world, x, z) {
  const weights = new Array(8).fill(0);
  for (const { material, weight } of materialsAt(world, x, z)) {
    weights[world.materials.indexOf(material)] = 255 * weight;
  }
  return weights;
}

const splatsOf = (files, stem = 'a') => [0, 1].map((at) => decode(files[`${stem}_splat${at}.png`]));
const pixelOf = (splats, at) =>
  splats.flatMap(({ data }) => [...data.subarray(4 * at, 4 * at + 4)]);
const exportFor = (preset, request, world = WORLD) =>
  exported(world, 'a.out', { preset, format: PRESETS[preset].formats[0], splat: true, ...request });

test.each([...PRESET_IDS.map((id) => [id, {}]), ['unity', { nearestSize: true }]])(
  'the core, the server map and the splat maps for %s %j agree within a level',
  async (preset, request) => {
    const { world: served } = await read((await write(WORLD, 'tmap')).bytes);
    const result = await exportFor(preset, request);
    const splats = splatsOf(result.files);
    const { width, height } = splats[0];
    const { x: west, z: north, step } = PLACES[preset](result, height);
    const sums = new Set();
    let [worst, compared] = [0, 0];

    for (let at = 0; at < width * height; at++) {
      const pixel = pixelOf(splats, at);
      sums.add(pixel.reduce((sum, weight) => sum + weight));

      const [x, z] = [west - (at % width) * step[0], north - Math.floor(at / width) * step[1]];
      if (x < EAST || x > WEST || z < SOUTH || z > NORTH) continue;
      for (const world of [WORLD, served]) {
        const errors = weightsAt(world, x, z).map((weight, place) =>
          Math.abs(weight - pixel[place]),
        );
        worst = Math.max(worst, ...errors);
      }
      compared++;
    }
    expect([...sums]).toEqual([255]);
    expect(worst).toBeLessThan(1);
    expect(compared).toBeGreaterThan(60);
  },
);

test('tiles share their borders, and the report names the channels and what is lost', async () => {
  const { files, report } = await exported(WORLD, 'a.png', {
    format: 'png',
    splat: true,
    tile: 30,
  });
  const [west, east] = ['a_x0_y0', 'a_x1_y0'].map((stem) => splatsOf(files, stem));

  expect([west[0].width, east[0].width, east[0].height]).toEqual([30, 13, 30]);
  expect(pixelOf(west, 5 * 30 + 29)).toEqual(pixelOf(east, 5 * 13));
  expect(pixelOf(east, 5 * 13 + 12)).toEqual(weightsAt(WORLD, EAST, NORTH - 1500).map(Math.round));
  expect(report.notes.join(' ')).toContain(
    'alpha is scree. In splat1, red is sand, green is snow.',
  );
  expect(report.dropped).toEqual([
    "the materials' colours and images",
    'the water of lakes and rivers',
  ]);
  expect(Object.keys(files).filter((name) => !isPartName('a.png', name))).toEqual([]);
});

test("Unreal's grey maps are the splat maps' channels", async () => {
  const { files } = await exportFor('unreal');
  const grey = decode(files['a_weight5.png']);

  expect([grey.channels, grey.depth]).toEqual([1, 8]);
  expect(grey.data).toEqual(splatsOf(files)[1].data.filter((_, at) => at % 4 === 1));
});

test("Terrain3D's control map has the two heaviest materials and the holes, and no NaN", async () => {
  const materials = Array.from({ length: 32 }, (_, slot) => ({
    ...standardMaterial('rock'),
    name: `m${slot}`,
    slot,
  }));
  const terrain = edited(flatTerrain(rectAt(-7, -7, 8, 8), 0), (edit) => {
    const lay = (cx, weights) =>
      edit.fill(
        'materials',
        rectAt(cx, 0, 1, 1),
        packMix({ length: 32, ...Array(32).fill(0), ...weights }),
      );
    lay(0, { 7: 150, 3: 75, 9: 30 });
    lay(-1, { 15: 204, 30: 51 });
    edit.fill('cells', rectAt(-4, -3, 2, 2), HOLE);
  });
  const { files } = await exportFor('godot', {}, { ...makeWorld(terrain), materials });

  // The file ends with its lines, each of a head of 8 bytes and 256 words.
  const lines = files['a_control.exr'].subarray(-256 * 1032);
  const fieldsAt = (column, row) => {
    const word = lines.readUInt32LE(1032 * row + 8 + 4 * column);
    return [word >>> 27, (word >> 22) & 31, (word >> 14) & 255, word & 0x3fff];
  };
  expect(fieldsAt(0, 0)).toEqual([7, 3, 85, 0]);
  expect(fieldsAt(1, 0)).toEqual([30, 15, 204, 0]);
  expect([fieldsAt(3, 2), fieldsAt(2, 2), fieldsAt(8, 1)].map((fields) => fields[3])).toEqual([
    4, 0, 4,
  ]);
});

test('a world with no materials has no splat maps', async () => {
  const bare = makeWorld(flatTerrain(rectAt(0, 0, 3, 3), 0));
  expect(await refusal(exportFor('unity', {}, bare))).toContain(
    'a.out: the world has no materials',
  );
});
