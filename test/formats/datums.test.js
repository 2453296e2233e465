// The expected places are GDAL's.
import { expect, test } from 'vitest';
import { latLonConverter, systemConverter } from '#core/world/geo-convert.ts';
import { isSameSystem, worldPointOf } from '#core/world/geo-place.ts';
import { expectNear } from '../support/near.js';
import { gdalFiles, gdalText, gdalTransform, needGdal } from './gdal-programs.js';
import { mapOf, readFiles, writeFiles } from './in-memory.js';

const grid = (x, y) => `ncols 2\nnrows 2\nxllcorner ${x}\nyllcorner ${y}\ncellsize 10\n1 2 3 4\n`;

async function surveyed(code, degrees, name = 'a.tif') {
  const [[x, y]] = gdalTransform('EPSG:4326', `EPSG:${code}`, [degrees]);
  const files = gdalFiles({ 'in.asc': grid(x, y) }, name, ['-a_srs', `EPSG:${code}`]);
  return { ...(await readFiles(files)), point: [x, y] };
}

/** `prj` is a dialect of GDAL's, or the text itself. */
async function described(code, degrees, prj) {
  const [[x, y]] = gdalTransform('EPSG:4326', `EPSG:${code}`, [degrees]);
  const text = prj.startsWith('wkt') ? gdalText(code, prj) : prj;
  return { ...(await readFiles({ 'a.asc': grid(x, y), 'a.prj': text })), point: [x, y] };
}

function degreesAt({ place }, point) {
  const { longitude, latitude } = latLonConverter(place).forward(worldPointOf(place, point));
  return [longitude, latitude];
}

test.for([
  [5514, 14.4, 50.1],
  [2046, 15.5, -23],
  [3078, -85.1, 44.5],
  [3994, 170, -43],
  [3021, 15.8, 60],
  [31370, 4.4, 50.8],
  [3167, 102, 4],
  [8441, 47, -19],
  [9210, 105.7, 20],
  [24047, 100, 15],
  [31251, 10.5, 47],
])(
  'a GeoTIFF in EPSG:%i is within 2 m, and so is its copy',
  async ([code, ...degrees], context) => {
    needGdal(context);
    const { world, point } = await surveyed(code, degrees);
    expectNear(degreesAt(world, point), degrees, 2 / 111_000);

    const again = (await readFiles((await writeFiles(world, 'geotiff')).files)).world;
    expectNear(degreesAt(again, point), degrees, 2 / 111_000);
    expect(mapOf(again)).toEqual(mapOf(world));
  },
);

test.for([
  [31467, 9, 51.2],
  [2100, 23.9, 38.3],
  [2039, 34.9, 31.4],
  [31901, 48, 29.3],
  [3405, 105.1, 15.9],
  [3021, 15.8, 60],
  [2193, 174, -41],
  [23700, 19.5, 47.2],
  [6991, 34.9, 31.4],
  [5169, 126, 36],
  [3375, 102, 4],
  [3994, 170, -43],
  [6933, 20, 40],
  [29371, 12, -18],
])("a grid with Esri's text for EPSG:%i is within 3 m", async ([code, ...degrees], context) => {
  needGdal(context);
  const { world, point } = await surveyed(code, degrees, 'a.asc');
  expectNear(degreesAt(world, point), degrees, 3 / 111_000);
});

test.for([
  [2056, 8.2, 46.8],
  [3078, -85.1, 44.5],
  [3994, 170, -43],
  [24047, 100, 15],
])('a grid with WKT 2 for EPSG:%i is within 3 m', async ([code, ...degrees], context) => {
  needGdal(context);
  const { world, point } = await described(code, degrees, 'wkt2');
  expectNear(degreesAt(world, point), degrees, 3 / 111_000);
});

test("a datum's shift is that of the place, and tiles with two shifts still meet", async (context) => {
  needGdal(context);
  const places = [
    [-67, 8],
    [-66.2, -14],
  ];
  // Asked in one step, GDAL takes one shift for the whole zone.
  const points = gdalTransform(
    'EPSG:4248',
    'EPSG:24819',
    gdalTransform('EPSG:4326', 'EPSG:4248', places),
  );
  const prj = gdalText(24819, 'wkt_esri');
  const [north, south] = await Promise.all(
    points.map(async ([x, y]) => ({
      ...(await readFiles({ 'a.asc': grid(x, y), 'a.prj': prj })),
      point: [x, y],
    })),
  );
  expectNear(degreesAt(north.world, north.point), places[0], 3 / 111_000);
  expectNear(degreesAt(south.world, south.point), places[1], 3 / 111_000);

  const [one, other] = [north, south].map(({ world }) => world.place.system);
  expect(one.datum.shift).not.toEqual(other.datum.shift);
  expect(isSameSystem(one, other)).toBe(true);

  const [[x, y]] = gdalTransform('EPSG:24819', 'EPSG:24820', [south.point]);
  const nextZone = (await described(24820, [-65, 8], 'wkt_esri')).world.place.system;
  expectNear(systemConverter(other, nextZone).forward(south.point), [x, y], 0.01);
});

test('a shift is kept in a world file, and in the .prj that is made from keys', async (context) => {
  needGdal(context);
  const { world, point } = await surveyed(24047, [100, 15]);
  for (const format of ['terrainy', 'asc']) {
    const again = (await readFiles((await writeFiles(world, format)).files)).world;
    expectNear(degreesAt(again, point), [100, 15], 2 / 111_000);
  }
});

test("ArcInfo's keywords give an old datum its shift, or no latitude", async (context) => {
  needGdal(context);
  const keywords = (datum) => `Projection UTM\nZone 47\nDatum ${datum}\nSpheroid EVEREST\n`;
  const { world, point } = await described(24047, [100, 15], keywords('INDIAN_1975'));
  expectNear(degreesAt(world, point), [100, 15], 2 / 111_000);

  const unknown = await described(24047, [100, 15], keywords('LOCAL'));
  expect(latLonConverter(unknown.world.place)).toBeNull();
});

const ALBERS = `Parameters
 29 30  0.000 /* 1st standard parallel
 45 30  0.000 /* 2nd standard parallel
-96  0  0.000 /* central meridian
 23  0  0.000 /* latitude of projection's origin
0.0 /* false easting (meters)
0.0 /* false northing (meters)`;

test.for([
  [2263, -73.9, 40.7, 'Projection STATEPLANE\nFipszone 3104\nDatum NAD83\nUnits FEET'],
  [2204, -86, 35.8, 'Projection STATEPLANE\nFipszone 4100\nDatum NAD27\nUnits FEET'],
  [
    5070,
    -100,
    40,
    `Projection ALBERS\nDatum NAD83\nUnits METERS\n${ALBERS}`.replaceAll('\n', '\r\n'),
  ],
])("ArcInfo's keywords for EPSG:%i are within 10 m", async ([code, x, y, text], context) => {
  needGdal(context);
  const { world, point } = await described(code, [x, y], text);
  expectNear(degreesAt(world, point), [x, y], 10 / 111_000);
});

test("an ENVI header's UTM zone is its system", async (context) => {
  needGdal(context);
  const [[x, y]] = gdalTransform('EPSG:4326', 'EPSG:32733', [[15.5, -23]]);
  const header = `ENVI\nsamples = 2\nlines = 2\ndata type = 1\nmap info = {UTM, 1, 1, ${x}, ${y}, 10, 10, 33, South,WGS-84}`;
  const { world } = await readFiles({ 'a.bil': [1, 2, 3, 4], 'a.hdr': header });
  expectNear(degreesAt(world, [x, y]), [15.5, -23], 0.01 / 111_000);
});

test('a map by westing and southing opens with north at the top', async (context) => {
  needGdal(context);
  const { world } = await surveyed(2046, [15.5, -23]);
  const { forward } = latLonConverter(world.place);
  const [here, northWest] = [0, 1000].map((along) => forward({ x: along, z: along }));

  expect(mapOf(world)).toEqual([400, 300, 200, 100]);
  expect(northWest.latitude).toBeGreaterThan(here.latitude);
  expect(northWest.longitude).toBeLessThan(here.longitude);
});

test.for([
  ['mirrors the land', 5513, [14.4, 50.1], 'a.tif'],
  ['mirrors the land', 5513, [14.4, 50.1], 'a.asc'],
  ['has no published shift', 2327, [75, 38], 'a.asc'],
  ['has no published shift', 8044, [14.45, 49], 'a.asc'],
])('a system that %s has no latitudes: %i', async ([, ...survey], context) => {
  needGdal(context);
  expect(latLonConverter((await surveyed(...survey)).world.place)).toBeNull();
});

test('two zones of a datum with no known shift still meet', async (context) => {
  needGdal(context);
  const [a, b] = [await surveyed(2327, [78, 38], 'a.asc'), await surveyed(2328, [78, 38], 'a.asc')];
  const { forward } = systemConverter(a.world.place.system, b.world.place.system);
  expectNear(forward(a.point), b.point, 0.01);
});
