/** ENVI's `.hdr`, which lies beside the same samples as Esri's, and under the same name. */
import { InputError } from '../../base/errors.ts';
import type { Affine } from '../../world/geo-place.ts';
import { refusalForGdal } from '../common/converting.ts';
import { packedSteps, type HeaderFields, type Layout, type SampleType } from './layout.ts';

const DATA_TYPES: Partial<Record<number, SampleType>> = {
  1: 'uint8',
  2: 'int16',
  3: 'int32',
  4: 'float32',
  5: 'float64',
  12: 'uint16',
  13: 'uint32',
};

export function enviLayout(text: string, header: HeaderFields, dataName: string): Layout {
  const lines = text.split(/\r\n?|\n/);

  for (let index = 0; index < lines.length; index++) {
    const [key, ...rest] = lines[index].split('=');
    const [line, parts] = [index + 1, [rest.join('=').trim()]];

    // A value in braces may run over several lines.
    while (parts[0].startsWith('{') && !lines[index].includes('}') && index + 1 < lines.length) {
      parts.push(lines[++index].trim());
    }
    header.set(
      key.trim(),
      parts
        .join('')
        .replace(/^\{|\}$/g, '')
        .trim(),
      line,
    );
  }

  const type = DATA_TYPES[header.whole('data type', 1)];
  if (!type) throw header.invalid('data type', 'one of 1 to 5, 12 or 13');

  const mapInfo = header.text('map info');
  const isScaled =
    (header.number('data gain values') ?? 1) !== 1 || header.number('data offset values');
  if (isScaled || /rotation\s*=\s*-?[0.]*[1-9]/i.test(mapInfo ?? '')) {
    throw new InputError(refusalForGdal('the header of a turned or scaled ENVI raster', dataName));
  }

  const [width, height] = [header.whole('samples', 1), header.whole('lines', 1)];
  const shape = { width, height, bands: header.whole('bands', 1, 1), type };
  const order = header.number('byte order');
  return {
    ...shape,
    littleEndian: order === undefined ? undefined : order === 0,
    start: header.whole('header offset', 0, 0),
    steps: packedSteps(header.interleaving('interleave') ?? 'bsq', shape),
    noData: header.number('data ignore value'),
    transform: mapInfo ? transformOf(mapInfo) : undefined,
    system: header.text('coordinate system string') ?? keywordsOf(mapInfo),
  };
}

/** Older headers give only a UTM zone and a datum. They are put as ArcInfo's keywords. */
function keywordsOf(mapInfo = ''): string | undefined {
  const [name, , , , , , , zone, half, datum = ''] = mapInfo.split(',').map((part) => part.trim());
  if (name.toUpperCase() !== 'UTM' || !datum || /units\s*=\s*(?!\s|meters)/i.test(mapInfo))
    return undefined;

  const short = datum.replace(/^North America 19/i, 'NAD').replace(/\W/g, '');
  const south = /^s/i.test(half) ? '\nYshift 10000000' : '';
  return `Projection UTM\nZone ${zone}\nDatum ${short}\nUnits METERS${south}\n`;
}

/** After the projection's name: a pixel counted from 1, its outer corner on the map, and the cell. */
function transformOf(mapInfo: string): Affine {
  const [, column, row, x, y, across, down] = mapInfo.split(',').map(Number);
  return [x - (column - 1) * across, across, 0, y + (row - 1) * down, 0, -down];
}
