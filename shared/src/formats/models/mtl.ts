/** An OBJ's materials: their colour, opacity, texture and mask. */
import { linesOf } from '../../base/bytes/lines.ts';
import { InputError, quote, within } from '../../base/errors.ts';
import { readDecimal } from '../../base/space/units.ts';
import { clamp } from '../../base/space/vector.ts';
import type { Finish } from '../../geometry/model.ts';
import { neighbour, optionalParts } from '../soup/neighbours.ts';
import { pictureShelf } from './pictures.ts';
import { colourOf, type MeshContext } from '../soup/soup.ts';

/** A texture's u and v are scaled, and then moved. */
interface MapPlace {
  readonly file: string;
  readonly scale: readonly number[];
  readonly offset: readonly number[];
}

interface Stated {
  colour?: number;
  d?: number;
  tr?: number;
  texture?: MapPlace;
  mask?: MapPlace;
}

export interface ObjMaterial {
  readonly finish: Finish;
  readonly place?: MapPlace;
}

const LONGEST_LINE = { length: 1 << 16, refusal: 'it is not an MTL file' };
const MOST_LIBRARIES = 256;

/** A map's option, with its one word or its up to three numbers. */
const OPTION = /^-(?:([sot]|mm)((?:\s+[-+.,\de]+(?=\s)){1,3})|[a-z_]+\s+\S+)\s+/i;

/** Spaces separate the numbers, so a comma can only be a decimal one. */
export function numberIn(word = ''): number {
  const value = readDecimal(word.replace(',', '.'));
  if (Number.isNaN(value)) throw new InputError(`${quote(word)} is not a number`);
  return value;
}

function mapIn(text: string, folder: string): MapPlace {
  const given: Record<string, number[]> = {};
  for (let option; (option = OPTION.exec(text)); text = text.slice(option[0].length)) {
    if (option[1]) given[option[1].toLowerCase()] = option[2].trim().split(/\s+/).map(numberIn);
  }
  const [{ s = [], o = [] }, named] = [given, text.replace(/^"(.*)"$/, '$1')];

  // Exporters write the path on the author's disk, and the picture then comes beside the model.
  const isElsewhere = /^[\\/]|:|(^|[\\/])\.\.[\\/]/.test(named);
  return {
    file: folder + (isElsewhere ? named.replace(/^.*[\\/]/, '') : named),
    scale: [s[0] ?? 1, s[1] ?? 1],
    offset: [o[0] ?? 0, o[1] ?? 0],
  };
}

function state(material: Stated, keyword: string, rest: string, folder: string): void {
  const words = rest.split('#', 1)[0].trim().split(/\s+/);
  if (keyword === 'kd') {
    material.colour = colourOf([0, 1, 2].map((at) => numberIn(words[at] ?? words[0])));
  } else if (keyword === 'd' || keyword === 'tr') material[keyword] = numberIn(words.at(-1));
  else if (keyword === 'map_kd') material.texture = mapIn(rest.replace(/\s#.*/, '').trim(), folder);
  else if (keyword === 'map_d') material.mask = mapIn(rest.replace(/\s#.*/, '').trim(), folder);
}

/** `libraries` are what follows each `mtllib`. It gives a material by its name, if any has it. */
export function readMaterials(libraries: ReadonlySet<string>, context: MeshContext) {
  const [optional, shelved] = [optionalParts(context), pictureShelf()];
  const stated = new Map<string, Stated>();
  let isWhole = true;

  function read(file: string): true {
    const folder = file.replace(/[^\\/]*$/, '');
    const source = neighbour(file, context);
    if (source.size === 0) throw new InputError(`${quote(file)} is empty`);
    let [material, number]: [Stated, number] = [{}, 0];

    return within(file, () => {
      for (const line of linesOf(source, undefined, LONGEST_LINE)) {
        const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(line.trim()) ?? [];
        const [keyword, place] = [word.toLowerCase(), `line ${++number} of ${file}`];
        if (keyword === 'newmtl') stated.set(rest.split('#', 1)[0].trim(), (material = {}));
        else optional(place, () => state(material, keyword, rest, folder));
      }
      return true;
    });
  }

  // One line may name several files, and one name may have spaces in it.
  const files = new Set([...libraries].flatMap((line) => line.split(/(?<=\.mtl"?)\s+/i)));
  for (const file of [...files].slice(0, MOST_LIBRARIES)) {
    if (!optional('its materials', () => read(file.replace(/^"(.*)"$/, '$1')))) isWhole = false;
  }

  const picture = (map?: MapPlace) =>
    map &&
    optional('a picture', () =>
      shelved(map.file, map.file.replace(/^.*[\\/]/, ''), () => {
        const source = neighbour(map.file, context);
        return source.read(0, source.size);
      }),
    );

  return (name: string): ObjMaterial | undefined => {
    const material = stated.get(name);
    if (!material) {
      if (!isWhole || files.size === 0 || name === '') return undefined;
      return optional('a material', () => {
        throw new InputError(`no MTL file has ${quote(name)}`);
      });
    }

    // One picture for both means its alpha, as Blender writes it.
    const usesAlpha = material.mask !== undefined && material.mask.file === material.texture?.file;
    const [texture, mask] = [picture(material.texture), !usesAlpha && picture(material.mask)];
    const finish: Finish = {
      colour: material.colour ?? 0xffffff,
      opacity: clamp(material.d ?? 1 - (material.tr ?? 0), 0, 1),
      ...(texture && { texture }),
      ...(mask && { mask }),
      ...(texture && usesAlpha && { alpha: 'cut' }),
    };
    return { finish, place: texture ? material.texture : mask ? material.mask : undefined };
  };
}
