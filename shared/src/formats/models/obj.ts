import type { ByteSource } from '../../base/bytes/byte-source.ts';
import { linesOf } from '../../base/bytes/lines.ts';
import { decodeText } from '../../base/bytes/text.ts';
import { InputError, placed, quote } from '../../base/errors.ts';
import { counted, formatInteger } from '../../base/space/units.ts';
import { checkTriangleCount, checkVertexCount } from '../../geometry/mesh.ts';
import { triangulate } from '../../geometry/polygon.ts';
import { numberIn, readMaterials } from './mtl.ts';
import { objPart, type ObjLists } from './obj-parts.ts';
import type { MeshContext, Soup } from '../soup/soup.ts';

/** Cutting a face into triangles takes time that grows with the square of its corners, or worse. */
const MOST_CORNERS = 4096;
const LONGEST_CONTINUED = 32 * MOST_CORNERS;

const NOT_A_MODEL = 'it is not an OBJ, glTF or GLB file';
const LONGEST_LINE = { length: 1 << 20, refusal: NOT_A_MODEL };

/** Wavefront OBJ, with a part for each material that its faces use. */
export function readObj(source: ByteSource, context: MeshContext): Soup {
  // Any large binary file has a line that begins with a v, which would be blamed.
  if (decodeText(source.read(0, 16)).includes('\0')) throw new InputError(NOT_A_MODEL);

  const lists: ObjLists = { points: [], colours: [], uvs: [], normals: [] };
  const libraries = new Set<string>();
  const faces = new Map<string, number[]>();
  let [number, curves, triangles] = [0, 0, 0];
  let [carried, material] = ['', ''];

  function addFace(words: readonly string[]): void {
    const corners = faces.get(material) ?? [];
    faces.set(material, corners);
    for (const place of cornersOfFace(lists, words)) corners.push(place);
    checkTriangleCount((triangles += words.length - 2));
  }

  for (const line of linesOf(source, context.progress, LONGEST_LINE)) {
    number++;
    const text = carried + line.split('#', 1)[0].trim();
    carried = /^(v[tn]?|f)\s.*\\$/.test(text) ? `${text.slice(0, -1)} ` : '';
    if (carried.length > LONGEST_CONTINUED) {
      throw new InputError(`line ${number}: it is continued for too long`);
    }
    if (carried) continue;

    const [first, ...words] = text.trim().split(/\s+/);
    const keyword = first.toLowerCase();
    try {
      if (keyword === 'v') addVertex(lists, words);
      else if (keyword === 'f') addFace(words);
      else if (keyword === 'vt') addLook(lists.uvs, words, 2);
      else if (keyword === 'vn') addLook(lists.normals, words, 3);
      else if (keyword === 'usemtl') material = text.slice(keyword.length).trim();
      else if (keyword === 'mtllib') libraries.add(text.slice(keyword.length).trim());
      else if (keyword === 'surf') curves++;
    } catch (error) {
      throw placed(`line ${number}`, error);
    }
  }

  if (carried) throw new InputError(`line ${number}: it ends in the middle of a line`);
  if (lists.points.length === 0) throw new InputError(NOT_A_MODEL);
  if (curves > 0) {
    context.note(`Left out ${counted(curves, 'curved surface')}: export them as polygons.`);
  }

  const materialNamed = readMaterials(libraries, context);
  return [...faces].map(([name, corners]) => objPart(lists, corners, materialNamed(name)));
}

/** A number that only gives looks spoils no model: exporters write `nan` for a face with no area. */
const lookIn = (word = '') => Number(word.replace(',', '.')) || 0;

function addLook(list: number[], words: readonly string[], each: number): void {
  checkVertexCount(list.length / each + 1);
  for (let at = 0; at < each; at++) list.push(lookIn(words[at]));
}

function addVertex({ points, colours }: ObjLists, words: readonly string[]): void {
  if (words.length < 3) throw new InputError('a vertex needs x, y and z');
  checkVertexCount(points.length / 3 + 1);

  if (words.length >= 6) {
    while (colours.length < points.length) colours.push(1);
    const given = words.slice(3, 6).map(lookIn);
    const full = given.some((value) => value >= 2) ? 255 : 1;
    colours.push(...given.map((value) => value / full));
  }
  points.push(numberIn(words[0]), numberIn(words[1]), numberIn(words[2]));
}

/** Counted from 1, or back from the latest. -1 if there is none such. */
function placeIn(word: string | undefined, count: number): number {
  const given = Number(word);
  if (!Number.isInteger(given) || given === 0 || Math.abs(given) > count) return -1;
  return given < 0 ? count + given : given - 1;
}

/** The v, vt and vn of each corner of the face's triangles. */
function cornersOfFace({ points, uvs, normals }: ObjLists, words: readonly string[]): number[] {
  if (words.length < 3 || words.length > MOST_CORNERS) {
    throw new InputError(`a face needs 3 to ${formatInteger(MOST_CORNERS)} corners`);
  }

  const count = points.length / 3;
  const corners = words.map((word) => {
    const [v, vt, vn] = word.split('/', 3);
    const point = placeIn(v, count);
    if (point >= 0) return [point, placeIn(vt, uvs.length / 2), placeIn(vn, normals.length / 3)];
    throw new InputError(
      `${quote(word)} is not one of the ${formatInteger(count)} vertices so far`,
    );
  });
  if (corners.length === 3) return [...corners[0], ...corners[1], ...corners[2]];

  const outline = corners.flatMap(([point]) => points.slice(3 * point, 3 * point + 3));
  return triangulate([...corners.keys()], outline).flatMap((at) => corners[at]);
}
