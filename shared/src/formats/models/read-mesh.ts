import type { ByteSource } from '../../base/bytes/byte-source.ts';
import { decodeText, withoutColourCodes } from '../../base/bytes/text.ts';
import { InputError, within } from '../../base/errors.ts';
import { checkFileSize } from '../../base/space/limits.ts';
import { vector, type Vector } from '../../base/space/vector.ts';
import { faceNormal, facesUp, triangleCount, type Geometry } from '../../geometry/mesh.ts';
import { makeModel, type Model, type ModelPart } from '../../geometry/model.ts';
import { MAX_REACH } from '../../world/structure.ts';
import { readObj } from './obj.ts';
import { byteOf, type MeshContext, type Soup, type SoupPart } from '../soup/soup.ts';

export interface MeshFile {
  /** The file's name, without its folder or its extension. */
  readonly name: string;
  readonly model: Model;
  /** Where the model's origin is in the file's own space. Centimetres; zero unless it lies far out. */
  readonly origin: Vector;
  readonly notes: string[];
}

/** Metres. Out to here, float32 holds a vertex to within 0.001 cm. */
const NEAR = 160;

export const bareName = (path: string) => path.replace(/^.*[\\/]|(?<=[^\\/])\.[^.\\/]*$/g, '');

/** Reads RWX, OBJ, glTF or GLB, which the content decides. Errors name the file. */
export function readMesh(
  source: ByteSource,
  {
    resource = () => undefined,
    progress = () => undefined,
    namedPicture,
  }: Partial<MeshContext> = {},
): Promise<MeshFile> {
  const notes: string[] = [];
  const note = (sentence: string) => void notes.push(sentence);
  const context = { resource, progress, namedPicture, note };

  return within(source.name, async () => {
    checkFileSize(source.size);
    if (source.size === 0) throw new InputError('it is empty');
    const read = await readerFor(source);

    const { parts, origin } = centred(await read(source, context));
    const model = makeModel({ name: source.name.replace(/^.*[\\/]/, ''), parts });
    if (!hasFloors(model)) {
      notes.push(
        'It has no upward faces to stand on. If it should, export it with y up and its faces not flipped.',
      );
    }
    return { name: bareName(source.name), model, origin, notes };
  });
}

async function readerFor(source: ByteSource) {
  const head = withoutColourCodes(decodeText(source.read(0, 4096)));
  if (/^(glTF|\s*\{)/.test(head)) return (await import('./gltf.ts')).readGltf;

  const other = /^(?:Caligari V|(xof )\d)/.exec(head);
  if (other) throw new InputError(`${other[1] ? 'X' : 'COB'} models cannot be read`);

  const isRwx = /^[ \t]*(model|clump|proto)begin\b/im.test(head) || /\.rwx$/i.test(source.name);
  return isRwx ? (await import('../rwx/read.ts')).readRwx : readObj;
}

/** A model in map coordinates is moved to its own middle before float32 can round it. */
function centred(soup: Soup) {
  const shift = [0, 1, 2].map((axis) => {
    let [least, greatest] = [Infinity, -Infinity];
    for (const { points, triangles } of soup) {
      for (const vertex of triangles) {
        least = Math.min(least, points[3 * vertex + axis]);
        greatest = Math.max(greatest, points[3 * vertex + axis]);
      }
    }

    const reach = Math.max(-least, greatest);
    if (100 * reach > MAX_REACH) throw new InputError('it reaches past the limit of a million km');
    return reach > NEAR ? Math.round((least + greatest) / 2) : 0;
  });

  return {
    parts: soup.filter(({ triangles }) => triangles.length > 0).map((part) => partOf(part, shift)),
    origin: vector(100 * shift[0], 100 * shift[1], 100 * shift[2]),
  };
}

function partOf(part: SoupPart, shift: readonly number[]): ModelPart {
  const { points, triangles, finish, isSolid = true, uvs, colours } = part;
  const geometry = {
    vertices: new Float32Array(points.length).map((_, at) => 100 * (points[at] - shift[at % 3])),
    triangles: new Uint32Array(triangles),
  };
  return {
    ...geometry,
    finish,
    isSolid,
    ...(uvs && { uvs: new Float32Array(uvs).map((value) => (Number.isFinite(value) ? value : 0)) }),
    ...(part.normals && { normals: unitNormals(part.normals, geometry) }),
    ...(colours && { colours: Uint8Array.from(colours, byteOf) }),
  };
}

/** A vertex with no normal of its own takes that of one of its faces. */
function unitNormals(given: readonly number[], geometry: Geometry): Float32Array {
  const normals = new Float32Array(given.length);
  const isSet = new Uint8Array(given.length / 3);

  function set(vertex: number, { x, y, z }: Vector): void {
    const length = Math.sqrt(x * x + y * y + z * z);
    if (!(length > 0 && length < Infinity)) return;
    normals.set([x / length, y / length, z / length], 3 * vertex);
    isSet[vertex] = 1;
  }

  for (let at = 0; at < given.length; at += 3) {
    normals[at + 1] = 1;
    set(at / 3, vector(given[at], given[at + 1], given[at + 2]));
  }
  geometry.triangles.forEach((vertex, at) => {
    if (!isSet[vertex]) set(vertex, faceNormal(geometry, Math.floor(at / 3)));
  });
  return normals;
}

function hasFloors(model: Model): boolean {
  for (let triangle = 0; triangle < triangleCount(model); triangle++) {
    if (facesUp(faceNormal(model, triangle))) return true;
  }
  return false;
}
