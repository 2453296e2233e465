/** Bare samples that a `.hdr` beside them describes: BIL, BIP, BSQ, FLT and GTOPO30's DEM. */
import { baseNameOf, type ByteSource } from '../../base/bytes/byte-source.ts';
import { viewOf } from '../../base/bytes/chunks.ts';
import { textOf } from '../../base/bytes/text.ts';
import { InputError, within } from '../../base/errors.ts';
import { coded, composed, hint } from '../../base/notes.ts';
import { counted, formatInteger } from '../../base/space/units.ts';
import type { World } from '../../world/world.ts';
import type { ReadContext } from '../common/codec.ts';
import { findSidecar, headerName, unpackedName } from '../common/sidecar-names.ts';
import { auxiliaryOf, systemBeside } from '../geo/beside.ts';
import { scalingOf } from '../geo/scaling.ts';
import { chooseHeightUnit } from '../geo/height-unit.ts';
import { locateRaster } from '../geo/locate-raster.ts';
import { systemOfPrj } from '../geo/prj.ts';
import { noDataTest } from '../raster/fill-values.ts';
import { checkRasterSize, importRaster } from '../raster/import-raster.ts';
import { centimetresOf } from '../raster/metres.ts';
import { enviLayout } from './envi-header.ts';
import { esriLayout } from './esri-header.ts';
import { HeaderFields, SAMPLE_TYPES, type Layout } from './layout.ts';

const MAX_HEADER_BYTES = 2 ** 20;
const CHANNELS = ['red', 'green', 'blue', 'alpha'];

export async function read(source: ByteSource, context: ReadContext): Promise<World> {
  const layout = readLayout(source, context);
  const { width, height, transform } = layout;
  const auxiliary = auxiliaryOf(source, {}, context);
  const heightUnitName = layout.heightUnitName ?? auxiliary.heightUnitName;
  checkRasterSize(width, height, context);
  checkLength(source, layout, context);

  const band = chooseBand(layout, context);
  const littleEndian = chooseByteOrder(source, layout, context);
  const system =
    (await systemBeside(source, context)) ??
    (layout.system ? await systemOfPrj(layout.system) : undefined);
  const facts = { width, height, system, heightUnitName };
  const location = transform && (await locateRaster({ ...facts, transform }, context));
  const unit = location?.heightUnit ?? chooseHeightUnit({ named: heightUnitName, system }, context);
  const scaled = scalingOf(auxiliary, context);
  const heightOfSample = (sample: number) => centimetresOf(scaled(sample) * unit);
  const isNoData = noDataTest(layout.noData ?? NaN, layout.type.startsWith('float'));

  function* rows() {
    const heights = new Float32Array(width);
    for (let row = 0; row < height; row++) {
      const samples = samplesOf(source, layout, { row, band, littleEndian });
      for (let at = 0; at < width; at++) {
        heights[at] = isNoData(samples[at]) ? NaN : heightOfSample(samples[at]);
      }
      yield { row, first: 0, step: 1, heights };
      if (row % 64 === 63) context.progress((row + 1) / height);
    }
  }
  return importRaster(
    { width, height, stated: {}, location, heightOfSample, rows: rows() },
    context,
  );
}

function readLayout(source: ByteSource, { options, sibling }: ReadContext): Layout {
  const name = baseNameOf(source);
  const file = findSidecar('header', name, sibling);
  if (!file) {
    throw new InputError(
      `it needs ${headerName(name)}, which gives its size: keep the two in one folder, ` +
        'and in a browser choose both',
    );
  }

  return within(baseNameOf(file), () => {
    if (file.size > MAX_HEADER_BYTES) throw new InputError('it is larger than the limit of 1 MiB');

    const text = textOf(file);
    if (!text.trim()) throw new InputError('it is empty');

    const fields = new HeaderFields(options.comma);
    const layout = /^\s*ENVI\b/.test(text)
      ? enviLayout(text, fields, source.name)
      : esriLayout(text, fields, { size: source.size, isFlt: /\.flt$/i.test(unpackedName(name)) });
    fields.numbers.checkCommas();
    return layout;
  });
}

function checkLength({ size }: ByteSource, layout: Layout, { note }: ReadContext): void {
  const { width, height, bands, type, start, steps } = layout;
  const last = (width - 1) * steps.column + (height - 1) * steps.row + (bands - 1) * steps.band;
  const end = start + last + SAMPLE_TYPES[type][0];
  const lengths =
    `its header's ${width} × ${height} samples of ${type} need ${formatInteger(end)} bytes, ` +
    `but it has ${formatInteger(size)}`;

  if (size < end) throw new InputError(`it is cut short: ${lengths}`);

  // With room for another row or column, the header is wrong or is another file's.
  const spare = size - Math.max(end, start + height * steps.row);
  if (spare >= Math.min(steps.row, height * steps.column)) {
    throw new InputError(`it is too long: ${lengths}`);
  }
  if (spare > 0) note(`Ignored ${counted(spare, 'byte')} after its heights.`);
}

function chooseBand({ bands }: Layout, { options: { channel }, note }: ReadContext): number {
  const band = CHANNELS.indexOf(channel ?? 'red');
  if (band >= bands) throw new InputError(`it has no ${channel} channel to take heights from`);

  if (bands > 1 && !channel) {
    const first = `It has ${bands} bands. The first gave the heights`;
    note(composed(first, hint('channel', 'picks another'), '.'));
  }
  return band;
}

/** Esri takes an unstated order for the machine's and GDAL for big-endian, so the samples decide. */
function chooseByteOrder(source: ByteSource, layout: Layout, { options, note }: ReadContext) {
  const stated = options.endian ? options.endian === 'little' : layout.littleEndian;
  if (stated !== undefined || SAMPLE_TYPES[layout.type][0] === 1) return stated ?? true;

  // A swapped float is most often vast or minute, and a swapped whole number leaps about.
  const oddness = (littleEndian: boolean) =>
    samplesOf(source, layout, { row: layout.height >> 1, band: 0, littleEndian }).reduce(
      (sum, sample, at, all) =>
        layout.type.startsWith('float')
          ? sum + Number(sample !== 0 && !(Math.abs(Math.log10(Math.abs(sample))) < 6))
          : sum + Math.abs(sample - all[Math.max(0, at - 1)]),
      0,
    );

  const isLittle = oddness(true) < oddness(false);
  const assumed = `Its header gives no byte order, so ${isLittle ? 'little' : 'big'}-endian was assumed`;
  note(coded('assumed', assumed, hint('endian', 'sets it'), '.'));
  return isLittle;
}

function samplesOf(
  source: ByteSource,
  { width, type, start, steps }: Layout,
  { row, band, littleEndian }: { row: number; band: number; littleEndian: boolean },
): Float64Array {
  const [size, getter] = SAMPLE_TYPES[type];
  const first = start + row * steps.row + band * steps.band;
  const view = viewOf(source.read(first, (width - 1) * steps.column + size));
  const samples = new Float64Array(width);

  for (let at = 0; at < width; at++) samples[at] = view[getter](at * steps.column, littleEndian);
  return samples;
}
