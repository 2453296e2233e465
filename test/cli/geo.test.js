import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectNear } from '../support/near.js';
import { publicData } from '../support/skip.js';
import { testFolder } from '../support/test-folder.js';
import { useCommandLine } from './built.js';

const { run } = useCommandLine();
const linesOf = ({ stdout }) => stdout.trim().split('\n');

/** The plane that `srtmTile` holds, in metres. */
const groundAt = (lat, lon) => 1200 * (45 - lat) + 2400 * (lon + 72);

function srtmTile() {
  const bytes = Buffer.alloc(2 * 1201 ** 2);
  for (let at = 0; at < 1201 ** 2; at++) {
    bytes.writeInt16BE(Math.floor(at / 1201) + 2 * (at % 1201), 2 * at);
  }
  const path = join(testFolder(), 'N44W072.hgt');
  writeFileSync(path, bytes);
  return path;
}

test('--geo takes degrees however they are typed, and gives them back', () => {
  const typed = ['44.25,-71.3', '44.25N 71.3W', `44°15'N 71°18'W`, '44.25 288.7'];
  const result = run(['height', srtmTile(), '--geo', '--json', ...typed, '46,-71.3', '95,3']);
  const answers = linesOf(result).map(JSON.parse);

  for (const { lat, lon, height } of answers.slice(0, 4)) {
    expectNear([lat, lon, height], [44.25, -71.3, groundAt(44.25, -71.3)], 1e-4);
  }
  expect(answers[4].height).toBe(null);
  expect(answers[5].error).toContain('is not a latitude and longitude');
});

test('without --geo, it asks where both readings lie on the terrain', () => {
  const input = ['44.25N 71.3W', '44.25°N 71.3°W', `44°15'0"N 71°18'0"W`, '0N 0W', '0 0'];
  const result = run(['height', srtmTile()], input.join('\n'));

  expect(linesOf(result)).toEqual(['error', '2580', '2580', '1800', '1800']);
  expect(result.stderr).toContain('Add --geo for the first, or give "713 442.5" for the second');
  expect(result.status).toBe(1);
});

test('it asks too where degrees just miss the terrain, and says so where they are far off', () => {
  const result = run(['height', srtmTile()], ['45.5N 71.3W', '0N 0W', '0N 0E'].join('\n'));

  expect(linesOf(result)).toEqual(['error', '1800', '1800']);
  expect(result.stderr).toContain('"45.5N 71.3W" is just off this terrain as latitude');
  expect(result.stderr.match(/was read as AW notation/g)).toHaveLength(1);
});

test("a table's lat and lon columns are read, and chosen over x and z by --geo", () => {
  const tile = srtmTile();
  const table =
    'Name;Longitude (°);Latitude\nPeak;-71,300;44,250\nHut;71.3 W;44°15′N\nBad;3;99\nCol;-7,13E+01;4,425E+01';
  const result = run(['height', tile], table);
  expect(linesOf(result)).toEqual(['2580', '2580', 'error', '2580']);
  expect(result.stderr).toContain('line 4: column latitude: "99" is not a latitude');

  const both = 'x,z,lat,lng\n0,0,44.25,-71.3';
  expect(linesOf(run(['height', tile], both))).toEqual(['1800']);
  expect(linesOf(run(['height', tile, '--geo'], both))).toEqual(['2580']);
});

test('edits, exports and the commands for bots take degrees too', () => {
  const tile = srtmTile();
  const [edited, part] = ['edited.terrainy', 'part.tif'].map((name) => join(testFolder(), name));
  run(['edit', tile, edited, '--geo', 'set-corners', 'height=5000', 'at=44.25,-71.3']);
  run(['convert', edited, part, '--geo', '--area-from', '44.2,-71.35', '--area-to', '44.3,-71.2']);
  expect(JSON.parse(run(['info', part, '--json']).stdout).size).toEqual([181, 121]);
  expect(linesOf(run(['underground', part, '--geo', '44.25,-71.3,4990']))).toEqual(['yes 10']);

  // Level from the west, the line of sight meets the slope where that is as high.
  const ends = ['--from', '44.22,-71.34,2580', '--to', '44.22,-71.25,2580'];
  const [word, ...place] = run(['sight', part, '--geo', ...ends]).stdout.split(' ');
  expect(word).toBe('blocked');
  expectNear(place.slice(0, 3).map(Number), [44.22, -71.315, 2580], 1e-5);

  const leg = ['--from', '44.22,-71.34,2520', '--to', '44.2201,-71.34'];
  const { lat, lon, y } = JSON.parse(run(['walk', part, '--geo', ...leg]).stdout);
  expectNear([lat, lon, y], [44.2201, -71.34, groundAt(44.2201, -71.34)], 1e-3);
});

test('a terrain with no place refuses degrees, and keeps AW notation', () => {
  const dump = join(import.meta.dirname, '../fixtures/rough.elevdump');
  expect(run(['height', dump, '--geo', '44,-71']).stderr).toContain('states no coordinate system');
  expect(linesOf(run(['height', dump, '44°N 71°W', '80N 171W']))).toEqual(['error', '0']);
});

test('Mount Washington is where GDAL has it', (context) => {
  const tile = publicData(context, 'heightmaps/N44W072.hgt');
  // gdallocationinfo -wgs84 gives this for the sample at 44°16′15″N 71°18′12″W.
  const [sample, summit] = linesOf(
    run(['height', tile, '--geo', '44°16′15″N 71°18′12″W', '44.2706N 71.3033W']),
  ).map(Number);
  expect(sample).toBe(1908);
  expectNear(summit, sample, 10);
});
