import { baseNameOf, type ByteSource } from '../../base/bytes/byte-source.ts';
import { decodeText, withoutColourCodes } from '../../base/bytes/text.ts';
import type { Affine } from '../../world/geo-place.ts';
import type { ReadContext } from '../common/codec.ts';
import { findSidecar } from '../common/sidecar-names.ts';
import { locateRaster, type Location } from './locate-raster.ts';
import type { OwnPosition } from './pixel-place.ts';
import { LONGEST_SYSTEM_TEXT } from './place-schema.ts';
import { statesSystem, systemOfPrj } from './prj.ts';
import { transformBeside } from './tfw.ts';

/** Histograms can make it long, but they come after what is wanted. */
const AUXILIARY_BYTES = 2 ** 20;

/** What GDAL has put in `NAME.EXT.aux.xml`, because the format itself has no room for it. */
export function auxiliaryOf(source: ByteSource, own: OwnPosition, context: ReadContext) {
  // Beside a file of Terrainy's, it is left over from an earlier file of that name.
  const file =
    own.version === undefined && findSidecar('auxiliary', baseNameOf(source), context.sibling);
  const xml = file ? decodeText(file.read(0, AUXILIARY_BYTES)) : '';
  if (file && file.size <= AUXILIARY_BYTES && !/<\/PAMDataset|<PAMDataset\s*\/>/i.test(xml)) {
    const cause = xml.trim() ? 'cut short or damaged' : 'empty';
    context.note(
      `${baseNameOf(file)} is ${cause}, so the place or units that it held may be missing.`,
    );
  }

  const textOf = (tag: string) => new RegExp(`<${tag}(?: [^<>]*)?>([^<]*)<`).exec(xml)?.[1];
  const numberOf = (tag: string) => {
    const value = Number(textOf(tag));
    return Number.isFinite(value) ? value : undefined;
  };

  const [x, a, b, y, c, d] = textOf('GeoTransform')?.split(',').map(Number) ?? [];
  const transform: Affine | undefined = Number.isFinite(d) ? [x, a, b, y, c, d] : undefined;
  return {
    transform,
    wkt: textOf('SRS')?.replaceAll('&quot;', '"').slice(0, LONGEST_SYSTEM_TEXT),
    heightUnitName: textOf('UnitType'),
    noData: numberOf('NoDataValue'),
    scale: numberOf('Scale'),
    offset: numberOf('Offset'),
  };
}

export type Auxiliary = ReturnType<typeof auxiliaryOf>;

/** The system of the `.prj` beside a file, if there is one. */
export async function systemBeside(source: ByteSource, context: ReadContext) {
  const file = findSidecar('projection', baseNameOf(source), context.sibling);
  if (!file) return undefined;

  const text = withoutColourCodes(decodeText(file.read(0, LONGEST_SYSTEM_TEXT))).trim();
  const code = /^EPSG:\s*(\d{4,5})$/i.exec(text)?.[1];
  if (code) return (await import('./key-system.ts')).systemOfEpsg(Number(code));
  if (statesSystem(text)) {
    const system = await systemOfPrj(text);
    if (system.definition === null && !/LOCAL_CS|ENGCRS/i.test(text)) {
      context.note(
        `${baseNameOf(file)} is damaged or states a system that cannot be worked, so there is no latitude and longitude.`,
      );
    }
    return system;
  }

  const cause = text ? 'states no coordinate system in a form that is read' : 'is empty';
  context.note(`${baseNameOf(file)} was ignored, as it ${cause}.`);
  return undefined;
}

export function anySystemBeside(source: ByteSource, { wkt }: Auxiliary, context: ReadContext) {
  return wkt ? systemOfPrj(wkt) : systemBeside(source, context);
}

/** Where the files beside a picture put it, if they do. */
export async function locatePicture(
  source: ByteSource,
  { width, height, own }: { width: number; height: number; own: OwnPosition },
  context: ReadContext,
): Promise<Location | undefined> {
  const auxiliary = auxiliaryOf(source, own, context);
  const transform = auxiliary.transform ?? transformBeside(source, context);
  if (!transform) return undefined;

  const system = await anySystemBeside(source, auxiliary, context);
  return locateRaster({ width, height, transform, system, own, isPicture: true }, context);
}
