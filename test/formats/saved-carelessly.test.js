import { expect, test } from 'vitest';
import { memorySource } from '#core/base/bytes/byte-source.ts';
import { readMesh } from '#core/formats/models/read-mesh.ts';
import { mapOf, readFiles, refusal } from './in-memory.js';

const GRID = 'ncols 2\nnrows 2\nxllcorner 500\nyllcorner 500\ncellsize 10\n1 2\n3 4\n';
const OBJ = 'mtllib a.mtl\nv 0 0 0\nv 0 0 1\nv 1 0 0\nv 9 9 9\nusemtl red\nf 1 2 3\n';
const RWX = 'ClumpBegin\nVertex 0 0 0\nVertex 0 0 .1\nVertex .1 0 0\nTriangle 1 2 3\nClumpEnd\n';

const coloured = (text) => text.replace(/.+/g, '\x1b[1;32m$&\x1b[0m');

function meshOf(text, mtl = '') {
  const sourceOf = (content) => memorySource('a', new TextEncoder().encode(content));
  return readMesh(sourceOf(text), { resource: () => sourceOf(mtl) });
}

const heightsOf = async (files) => mapOf((await readFiles(files)).world);

test.for([OBJ, RWX])("a terminal's colour codes hide no line of a model: %#", async (text) => {
  const { model, notes } = await meshOf(coloured(text), coloured('newmtl red\nKd 1 0 0'));
  const [{ vertices, triangles }] = model.parts;
  const corners = [...triangles].flatMap((at) => [...vertices.subarray(3 * at, 3 * at + 3)]);
  expect([corners, notes]).toEqual([[0, 0, 0, 0, 0, 100, 100, 0, 0], []]);
});

test('nor the first point of a table', async () => {
  const text = `${coloured('0 10 1')}\n10 10 2\n0 0 3\n10 0 4`;
  expect(await heightsOf({ 'a.xyz': text })).toEqual([100, 200, 300, 400]);
});

test("a table's first point may have no height", async () => {
  const text = 'x,y,z\n0,10,\n10,10,2\n0,0,3\n10,0,4';
  expect(await heightsOf({ 'a.csv': text })).toEqual([NaN, 200, 300, 400]);
});

test('among decimal commas, 1.300 is 1300 or is refused', async () => {
  const table = (first) => ({ 'a.csv': `x;y;z\n0;10;${first}\n10;10;1.300\n0;0;3\n10;0;4,5` });
  expect(await heightsOf(table('1.200,5'))).toEqual([120_050, 130_000, 300, 450]);
  expect(await heightsOf(table('0.5'))).toEqual([50, 130, 300, 450]);
  expect(await refusal(readFiles(table('2')))).toContain('line 3: "1.300" is ambiguous');
});

test.for([
  ['a.prj', '', 'a.prj was ignored, as it is empty'],
  ['a.prj', 'PROJCS["Cut",GEOGCS["GCS_WGS_1984",DAT', 'a.prj is damaged'],
  ['a.asc.aux.xml', '', 'a.asc.aux.xml is empty'],
  ['a.asc.aux.xml', '<PAMDataset>\n<SRS>PROJ', 'a.asc.aux.xml is cut short'],
])('a sidecar that a failed export left is named: %s %j', async ([name, text, note]) => {
  const { notes } = await readFiles({ 'a.asc': GRID, [name]: text });
  expect(notes).toEqual([expect.stringContaining(note)]);
});

test('an empty MTL or model is named', async () => {
  expect((await meshOf(OBJ)).notes).toEqual(['Left out its materials: "a.mtl" is empty.']);
  expect(await refusal(meshOf(''))).toBe('a: it is empty');
});
