import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { describe, expect, test, vi } from 'vitest';
import { floorsAt } from '#core/features/floors/floors.ts';
import { memorySource } from '#core/base/bytes/byte-source.ts';
import { readMesh } from '#core/formats/models/read-mesh.ts';
import { vector } from '#core/base/space/vector.ts';
import { sceneOf, structureOf } from '../features/floors/scenes.js';
import { slowFloors, worldTriangles } from '../features/floors/slow-floors.js';
import { noise, refusal } from './in-memory.js';
import { expectNear } from '../support/near.js';
import { publicData } from '../support/skip.js';

const sourceOf = (name, content) => memorySource(name, Uint8Array.from(Buffer.from(content)));
const read = (content, resource) => readMesh(sourceOf('in', content), { resource });

/** In metres, over terrain that is far below. */
function floorsOf({ model, origin }, x, z) {
  const world = sceneOf([structureOf(model, { position: origin })], { elevationOffset: -1e6 });
  return floorsAt(world, 100 * x, 100 * z)
    .slice(1)
    .map(({ height }) => height / 100);
}

describe('OBJ', () => {
  const SQUARE = 'v 0 3 0\nv 0 3 2\nv 2 3 2\nv 2 3 0\nf 1 2 3 4\n';

  test.each([
    ['plain', SQUARE],
    ['with returns alone', SQUARE.replaceAll('\n', '\r')],
    ['in UTF-16', Buffer.from(`\ufeff${SQUARE.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['with decimal commas and colours', SQUARE.replace(/(v \d) 3 (\d)/g, '$1\t3,0 $2 1 0 0')],
    [
      'with relative corners and a continued line',
      SQUARE.replace('1 2 3 4', '-4/1/1 -3//1 \\\n -2/5 -1 # top'),
    ],
    ['with materials', `mtllib ../other.mtl\nusemtl stone\n${SQUARE}l 1 2`],
  ])('%s', async (_, text) => {
    const file = await read(text);
    expect([floorsOf(file, 0.5, 1.9), floorsOf(file, 1.9, 0.5), floorsOf(file, 2.1, 1)]).toEqual([
      [3],
      [3],
      [],
    ]);
  });

  test.each([0, 1, 2, 3, 4, 5])('an L keeps its notch, starting at corner %i', async (first) => {
    const corners = ['0 3 0', '0 3 4', '1 3 4', '1 3 1', '4 3 1', '4 3 0'];
    const face = corners.map((_, at) => ((first + at) % 6) + 1).join(' ');
    const file = await read(`v ${corners.join('\nv ')}\nf ${face}`);

    const places = [
      [0.5, 3.9],
      [3.9, 0.5],
      [0.3, 0.4],
      [1.2, 1.2],
      [1.1, 3],
      [3, 1.1],
    ];
    expect(places.map(([x, z]) => floorsOf(file, x, z).length)).toEqual([1, 1, 1, 0, 0, 0]);
  });

  test('a ramp in map coordinates keeps its precision', async () => {
    const file = await read('v 300000.003 900 0\nv 300000.003 900 2\nv 300002.003 902 0\nf 1 2 3');
    expectNear(floorsOf(file, 300_001, 0.5), [900.997], 1e-6);
  });

  test.each([
    ['in: it has no triangles', 'v 0 0 0'],
    ['in: line 5: "9" is not one of the 4 vertices', SQUARE.replace('3 4\n', '3 9\n')],
    ['in: line 1: "nan" is not a number', 'v 0 nan 0'],
    ['in: line 5: a face needs 3', SQUARE.replace(' 3 4\n', '\n')],
    ['in: it reaches past the limit', SQUARE.replace('0 3 0', '1e30 3 0')],
    ['in: it is not an OBJ, glTF or GLB file', 'solid cube'],
    ['in: it is not an OBJ', 'PK\x03\x04\x14\0\0\0\nv\n'],
  ])('is refused: %s', async (message, text) => {
    expect(await refusal(read(text))).toContain(message);
  });
});

describe('glTF', () => {
  /** A ramp that rises from 1 at x = 0 to 2 at x = 2, as a strip. */
  const RAMP = Buffer.from(Float32Array.of(0, 1, 0, 0, 1, 2, 2, 2, 0, 2, 2, 2).buffer);

  function gltfOf(change = () => {}) {
    const gltf = {
      asset: { version: '2.0' },
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 }, mode: 5, material: 0 }] }],
      materials: [{ doubleSided: true }],
      images: [{ uri: 'absent.png' }],
      accessors: [{ bufferView: 0, componentType: 5126, type: 'VEC3', count: 4 }],
      bufferViews: [{ buffer: 0, byteLength: 48 }],
      buffers: [
        { byteLength: 48, uri: `data:application/octet-stream;base64,${RAMP.toString('base64')}` },
      ],
    };
    change(gltf);
    return JSON.stringify(gltf);
  }

  test("applies its nodes' transforms, and keeps a mirrored floor a floor", async () => {
    const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), Math.PI / 2).toArray();
    const file = await read(
      gltfOf((gltf) => {
        gltf.nodes = [
          { translation: [10, 5, 0], children: [1, 2, 3] },
          { mesh: 0, matrix: new Matrix4().makeScale(-1, 1, 1).toArray() },
          { mesh: 0, rotation: turn, scale: [1, 2, 1], translation: [0, 0, -10] },
          { mesh: 0, scale: [1, -1, 1], translation: [20, 0, 0] },
          { mesh: 0 },
        ];
      }),
    );

    expectNear([floorsOf(file, 9.5, 0.5), floorsOf(file, 8.5, 1.5)], [[6.25], [6.75]], 1e-6);
    expectNear(floorsOf(file, 11, -11.5), [8.5], 1e-6);
    expect([floorsOf(file, 31, 1), floorsOf(file, 1, 1)]).toEqual([[], []]);
  });

  test('reads an interleaved GLB with indices', async () => {
    const document = new Document();
    const buffer = document.createBuffer();
    const accessor = (type, array) =>
      document.createAccessor('', buffer).setType(type).setArray(array);
    const primitive = document
      .createPrimitive()
      .setAttribute('NORMAL', accessor('VEC3', new Float32Array(12)))
      .setAttribute(
        'POSITION',
        accessor('VEC3', Float32Array.of(0, 1, 0, 0, 1, 2, 2, 2, 0, 2, 2, 2)),
      )
      .setIndices(accessor('SCALAR', Uint16Array.of(2, 1, 3)));
    document
      .createScene()
      .addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
    const glb = await new NodeIO().writeBinary(document);

    const file = await read(glb);
    expect([floorsOf(file, 1.5, 1.5), floorsOf(file, 0.5, 0.5)]).toEqual([[1.75], []]);
    expect(await refusal(read(glb.subarray(0, glb.length - 9)))).toBe('in: it is cut short');
  });

  test('finds a buffer by its unescaped name', async () => {
    const resource = (path) => (path === 'parts/a ramp.bin' ? sourceOf(path, RAMP) : undefined);
    const file = await read(
      gltfOf((gltf) => (gltf.buffers[0].uri = './parts/a%20ramp.bin')),
      resource,
    );
    expect(floorsOf(file, 1, 1)).toEqual([1.5]);
  });

  test.each([
    '../a.bin',
    'x/../../a.bin',
    '%2e%2e%2fa.bin',
    '..\\a.bin',
    '/a.bin',
    'C:\\a.bin',
    '//host.invalid/a.bin',
    'https://host.invalid/a.bin',
    'file:///a.bin',
  ])('never asks for %s', async (uri) => {
    const [resource, fetch] = [
      vi.fn(),
      vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error()),
    ];
    const message = await refusal(
      read(
        gltfOf((gltf) => (gltf.buffers[0].uri = uri)),
        resource,
      ),
    );

    expect(message).toContain("is outside the mesh's own folder");
    expect([resource.mock.calls, fetch.mock.calls]).toEqual([[], []]);
    fetch.mockRestore();
  });

  test.each([
    ['in: buffer 0: "ramp.bin" is missing', (gltf) => (gltf.buffers[0].uri = 'ramp.bin')],
    ['in: buffer 0: it is missing', (gltf) => delete gltf.buffers[0].uri],
    ['in: buffer 0: it has 48 of its 60 bytes', (gltf) => (gltf.buffers[0].byteLength = 60)],
    ['in: buffer view 0 reaches past', (gltf) => (gltf.bufferViews[0].byteOffset = 4)],
    ['in: accessor 0 reaches past', (gltf) => (gltf.accessors[0].count = 5)],
    ['in: node 0 is in the scene more than once', (gltf) => (gltf.nodes[0].children = [0])],
    ['in: node 0: there is no mesh 3', (gltf) => (gltf.nodes[0].mesh = 3)],
    [
      'in: it needs the extension "EXT_unheard_of',
      (gltf) => (gltf.extensionsRequired = ['EXT_unheard_of']),
    ],
    ['in: it is glTF "1.0"', (gltf) => (gltf.asset.version = '1.0')],
  ])('is refused: %s', async (message, change) => {
    expect(await refusal(read(gltfOf(change)))).toContain(message);
  });
});

/** Each gives a file's corners, in metres, as another library reads them. */
const PEERS = {
  'nav_test.obj': (path) =>
    new OBJLoader()
      .parse(readFileSync(path, 'utf8'))
      .children.flatMap(({ geometry }) => [...geometry.attributes.position.array]),

  async 'building_bridge_A.gltf'(path) {
    const [primitive] = (await new NodeIO().read(path)).getRoot().listMeshes()[0].listPrimitives();
    return [...primitive.getIndices().getArray()].flatMap((at) =>
      primitive.getAttribute('POSITION').getElement(at, []),
    );
  },
};

test.for([
  ['nav_test.obj', 1, 6000],
  ['building_bridge_A.gltf', 12, 1000],
])('floors on %s agree with a ray against every triangle', async ([name, size, reach], context) => {
  const path = publicData(context, `meshes/${name}`);
  const beside = (file) => join(dirname(path), file);
  const resource = (file) => existsSync(beside(file)) && sourceOf(file, readFileSync(beside(file)));
  const { model } = await readMesh(resource(basename(path)), { resource });

  const placement = {
    position: vector(50, 900, -70),
    heading: 25,
    scale: vector(size, size, size),
  };
  const world = sceneOf([structureOf(model, placement)]);
  const vertices = Float64Array.from(await PEERS[name](path), (metres) => 100 * metres);
  const peer = { vertices, triangles: Array.from({ length: vertices.length / 3 }, (_, at) => at) };
  const triangles = worldTriangles({ model: peer, ...placement });

  const places = noise(400, 100_003).map((value) => reach * (value / 50_000 - 1));
  let onStructure = 0;
  for (let at = 0; at < places.length; at += 2) {
    const floors = floorsAt(world, places[at], places[at + 1]).filter(({ standable }) => standable);
    expectNear(
      floors.map(({ height }) => height),
      slowFloors(triangles, 0, places[at], places[at + 1]),
      1e-3,
    );
    if (floors.some(({ source }) => source.kind === 'structure')) onStructure++;
  }
  expect(onStructure).toBeGreaterThan(30);
});
