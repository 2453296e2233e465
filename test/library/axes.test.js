import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { PRESET_IDS } from '#core/exchange/presets/export-options.ts';
import { PRESETS } from '#core/exchange/presets/preset-list.ts';
import { readWorld } from '#core/library/index.ts';
import { useCommandLine } from '../cli/built.js';
import { ENGINES } from '../exchange/engines.js';
import { exported } from '../exchange/exported.js';
import { sceneOf, shaped } from '../features/floors/scenes.js';
import { write } from '../formats/in-memory.js';
import { scratchFolder } from '../node/scratch-folder.js';
import { groundOf } from '../support/level.js';
import { expectNear } from '../support/near.js';

const { run } = useCommandLine();

/** A plane that rises 1 in 10 westwards and 1 in 5 northwards, so far out that Godot's origin moves. */
const [WEST, NORTH] = [1_000_000, -6_000_000];
const bounds = { x0: WEST / 200, z0: NORTH / 200, x1: WEST / 200 + 33, z1: NORTH / 200 + 33 };
const terrain = groundOf(bounds, (x, z) => (x - WEST) / 10 + (z - NORTH) / 5);

/** A box of 4 m hangs with its base at 30 m, over ground at 2 + 8 m and an offset of 1.5 m. */
const box = shaped('box', [400, 400, 400], [WEST + 2000, 3000, NORTH + 4000]);
const WORLD = sceneOf([box], { terrain, elevationOffset: 150 });
const { bytes } = await write(WORLD, 'terrainy');

/** From each engine's manual: a metre, and the ways west, north and up. */
const [X, Y, Z] = [0, 1, 2].map((axis) => (sign) => [0, 0, 0].with(axis, sign));
const TERMS = {
  aw: [100, X(1), Z(1), Y(1)],
  unity: [1, X(-1), Z(1), Y(1)],
  unreal: [100, X(-1), Y(-1), Z(1)],
  godot: [1, X(-1), Z(-1), Y(1)],
  opensim: [1, X(-1), Y(1), Z(1)],
  abx: [1, X(-1), Z(1), Y(1)],
};

describe.each(PRESET_IDS)('in the axes of %s', async (axes) => {
  const format = PRESETS[axes].formats[0];
  const plan = await exported(WORLD, `a.${format}`, { preset: axes, format, instances: true });
  const [row] = parse(plan.files['a_instances.csv'], { columns: true, cast: true });
  const world = await readWorld(bytes, { axes });

  const [metre, ...ways] = TERMS[axes];
  const upAxis = ways[2].indexOf(1);
  const along = (...amounts) =>
    [0, 1, 2].map((axis) => ways.reduce((sum, way, at) => sum + way[axis] * amounts[at], 0));
  /** So many metres west and north of the box as its export places it, and at this height. */
  const at = (west, north, height = 30) =>
    along(west, north, height - 30).map((part, axis) => row['xyz'[axis]] + metre * part);
  const onMap = (list) => list.toSpliced(upAxis, 1);
  const point = ([x, y, z]) => ({ x, y, z });
  const place = (list) => ({ x: list[0], [upAxis === 1 ? 'z' : 'y']: onMap(list)[1] });
  const near = (value) =>
    JSON.parse(JSON.stringify(value), (_, part) =>
      typeof part === 'number' ? expect.closeTo(part, 2) : part,
    );

  test.each(Object.values(ENGINES).filter(([preset]) => preset === axes))(
    'heights are those that its importer makes of the export',
    (_, importer) => {
      const engineHeight = importer(plan.files[`a.${format}`], plan.settings);
      const places = [at(0, 0), at(-20, -40), at(44, 24), at(2, -6)];
      const known = places.map((each) => metre * engineHeight(...each));

      expectNear(
        world.heightsAt(places.flatMap(onMap), []),
        known,
        ((plan.report.error + 0.01) / 100) * metre,
      );
    },
  );

  const size = Math.hypot(0.1, 0.2, 1);
  const inspection = {
    ...place(at(0, 0)),
    height: 11.5 * metre,
    normal: along(-0.1 / size, -0.2 / size, 1 / size),
    floors: [11.5 * metre, 34 * metre],
  };
  const [eye, target] = [at(-10, 1, 31), at(10, 1, 31)];
  const sight = { clear: false, at: point(at(-2, 1, 31)), surface: 'structure' };
  const corners = [at(-1, -1), at(1, 1)];
  const emitter = { ...point(at(0, 0, 43)), fall: 9 * metre, seconds: 1, surface: 'structure' };

  test('the library finds the box where its export puts it', () => {
    expect(world.inspect(...onMap(at(0, 0)))).toMatchObject(near(inspection));
    expect(world.floorAt(...at(0, 0, 33))).toBeCloseTo(34 * metre);
    expect(world.floorsAt(...onMap(at(5, 0)))).toEqual(near([12 * metre]));
    expect(world.depthAt(...at(0, 0, 10))).toBeCloseTo(1.5 * metre);
    expect([1, 2].map((deep) => world.isUnderground(...at(0, 0, 10), deep * metre))).toEqual([
      true,
      false,
    ]);
    expect(world.elevationOffset).toBe(1.5 * metre);
    expect(world.lineOfSight(point(eye), point(target))).toEqual(near(sight));
    expect(world.placeEmitters(...corners.map(place), { height: 9 * metre })).toEqual([
      near(emitter),
    ]);

    const walker = world.createWalker(point(at(0, 0, 11.5)), { step: 0.3 * metre });
    walker.move(place(along(5 * metre, 0, 0)), 2);
    expect(walker.feet).toEqual(near(point(at(10, 0, 12.5))));
    walker.walkTo(place(at(0, 5)));
    expect(walker.feet).toEqual(near(point(at(0, 5, 12.5))));
    expect(() => world.createWalker(walker.feet, { step: -1 })).toThrow(`0 to ${1000 * metre},`);
  });

  test('the library routes', async () => {
    const ends = [at(0, 0, 11.5), at(10, 0, 12.5)].map(point);
    const { path, length, unit } = await world.route(...ends, { step: 0.3 * metre });

    expect([path, unit]).toEqual([near(ends), metre === 1 ? 'm' : 'cm']);
    expect(length / metre).toBeCloseTo(10, 0);
  });

  // One of each kind: Y up in metres with a moved origin, and Z up in centimetres.
  if (axes !== 'godot' && axes !== 'unreal') return;

  describe('the command line', () => {
    const ask = (command, words, input) => {
      const file = scratchFolder({ 'a.terrainy': bytes })('a.terrainy');
      return run([command, file, '--axes', axes, ...words], input);
    };
    const json = (...asked) => JSON.parse(ask(...asked).stdout);
    const ends = (from, to) => ['--from', from.join(), '--to', to.join()];

    test('answers positions', () => {
      expect(json('inspect', [onMap(at(0, 0)).join(' ')])).toMatchObject(near(inspection));
      expect(json('underground', [at(0, 0, 10).join(' '), '--json'])).toEqual(
        near({ ...point(at(0, 0, 10)), underground: true, depth: 1.5 * metre }),
      );
    });

    test('reads a table by its own names, and AW notation as ever', () => {
      const [x, y, z] = at(0, 0, 33);
      const [[, first], [name, second]] = Object.entries(place(at(0, 0)));
      const lines = [`${name},x`, `${second},${first}`, 'z,y,x', `${z},${y},${x}`];
      const { stdout } = ask('height', [], ['5996S 1002W', ...lines].join('\n'));
      expect(stdout.trim().split('\n').map(Number)).toEqual(
        [11.5, 11.5, 34].map((height) => height * metre),
      );
    });

    test('audits', () => {
      const { reachable, findings } = json('audit', ['--from', at(0, 0, 11.5).join(), '--json']);
      const roof = findings.find(({ kind }) => kind === 'unreachable');

      expect(reachable / (64 * metre) ** 2).toBeCloseTo(1, 1);
      const away = at(0, 0, 34).map((part, axis) => Math.abs(roof['xyz'[axis]] - part) / metre);
      expect(Math.max(...away)).toBeLessThanOrEqual(2);
    });

    test('answers between two points', () => {
      expect(json('sight', [...ends(eye, target), '--json'])).toEqual(near(sight));
      expect(json('walk', ends(at(0, 0, 11.5), onMap(at(10, 0))))).toEqual(
        near({ outcome: 'arrived', ...point(at(10, 0, 12.5)) }),
      );
      expect(
        json('emitters', [...ends(...corners.map(onMap)), '--height', `${9 * metre}`, '--json']),
      ).toEqual([near(emitter)]);

      const { path, length } = json('route', [...ends(at(0, 0, 11.5), at(10, 0, 12.5)), '--json']);
      expect([path[0], path.at(-1)]).toEqual(near([at(0, 0, 11.5), at(10, 0, 12.5)].map(point)));
      expect(length / metre).toBeCloseTo(10, 0);
    });
  });
});

test('the options for reading keep their unit, and --unit overrules the engine', () => {
  const file = scratchFolder({ 'a.terrainy': bytes })('a.terrainy');
  const height = (...words) => run(['height', file, '--axes', 'unreal', ...words]).stdout;

  expect(height(`${-WEST} ${-NORTH}`, '--elevation-offset', '2')).toBe('200\n');
  expect(height('-10000 60000', '--elevation-offset', '2', '--unit', 'm')).toBe('2\n');
});

test('an unknown engine, and a place in the wrong axes, are refused', async () => {
  await expect(readWorld(bytes, { axes: 'doom' })).rejects.toThrow('option axes must be one of aw');

  const world = await readWorld(bytes, { axes: 'unreal' });
  expect(() => world.placeEmitters({ x: 0, z: 0 }, { x: 1, z: 1 })).toThrow('must be { x, y }');
});

describe('a rectangle that was exported for OpenSim', async () => {
  const area = { areaFrom: [WEST + 1000, NORTH + 2000], areaTo: [WEST + 3000, NORTH + 5000] };
  const options = { preset: 'opensim', format: 'r32', instances: true, ...area };
  const plan = await exported(WORLD, 'a.r32', options);
  const [{ x, y }] = parse(plan.files['a_instances.csv'], { columns: true, cast: true });
  const axesOrigin = plan.settings['Its origin is our'];

  test('is asked about from the origin that it lists', async () => {
    const file = scratchFolder({ 'a.terrainy': bytes })('a.terrainy');
    const ask = (...words) => run(['height', file, '--axes', 'opensim', `${x} ${y}`, ...words]);
    expect(ask('--axes-origin', axesOrigin)).toMatchObject({ stdout: '11.5\n', stderr: '' });
    expect(ask().stderr).toMatch(/Assumed that the whole terrain was exported.*--axes-origin/);

    const world = await readWorld(bytes, { axes: 'opensim', axesOrigin });
    expect([world.heightAt(x, y), world.notes]).toEqual([11.5, []]);
  });

  test('needs its origin if the whole terrain is too large for a region', async () => {
    const wide = groundOf({ x0: 0, z0: 0, x1: 3, z1: 3 }, (west) => west / 100, 500_000);
    const large = (await write(sceneOf([], { terrain: wide }), 'terrainy')).bytes;
    await expect(readWorld(large, { axes: 'opensim' })).rejects.toThrow(/not known.*axesOrigin/);

    const world = await readWorld(large, { axes: 'opensim', axesOrigin: '7000,2000' });
    expect(world.heightAt(200, 50)).toBeCloseTo(68);
  });
});
