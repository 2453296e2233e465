import { InputError } from '../../base/errors.ts';
import type { Pair } from '../../base/options/schema.ts';
import { formatNumber } from '../../base/space/units.ts';
import {
  applyAffine,
  composeAffine,
  isSouthUp,
  UNSTATED_SYSTEM,
  WGS_84,
  type Affine,
  type CoordinateSystem,
} from '../../world/geo-place.ts';
import type { ReadContext } from '../common/codec.ts';
import { chooseHeightUnit } from './height-unit.ts';
import { isTurned, pixelTransformOf, type OwnPosition } from './pixel-place.ts';
import { trueCell } from './true-cell.ts';

/** A little over one minute of arc. With no stated system, smaller cells on the globe are degrees. */
const LARGEST_ARC = 0.017;

/** It goes back as it came, with no system stated. */
const ASSUMED_DEGREES: CoordinateSystem = {
  ...WGS_84,
  name: 'WGS 84 (assumed)',
  keys: {},
  prj: '',
};

const NO_TURN: Turn = { swapped: false, eastFirst: false, southFirst: false };

/** What a file says of where it lies. */
export interface MapFacts {
  readonly width: number;
  readonly height: number;
  /** GDAL's: from columns and rows, counted from the first pixel's outer corner, to the map. */
  readonly transform: Affine;
  readonly system?: CoordinateSystem;
  /** The name that the file gives its samples' unit. */
  readonly heightUnitName?: string;
  /** The samples are shades, which have no unit. */
  readonly isPicture?: boolean;
  /** Terrainy's metadata, where the file has any. */
  readonly own?: OwnPosition;
}

/** How the file's rows are turned to make a map, whose rows run east and begin in the north. */
export interface Turn {
  /** The file's rows are the map's columns. The other two are of the map's axes, after that. */
  readonly swapped: boolean;
  readonly eastFirst: boolean;
  readonly southFirst: boolean;
}

/** Give it to `startRaster`, with the file's own size and rows. */
export interface Location {
  /** Null for a file that Terrainy wrote from a world with no place. */
  readonly system: CoordinateSystem | null;
  /** Of the pixels once they are turned. */
  readonly transform: Affine;
  readonly turn: Turn;
  /** Centimetres on the ground. Undefined where the user has given them. */
  readonly cell: Pair | undefined;
  /** Metres in a unit of the samples, which the reader multiplies them by. */
  readonly heightUnit: number;
}

/** A raster's true cells, its unit of height and its place. Notes say what was assumed. */
export async function locateRaster(
  facts: MapFacts,
  context: Pick<ReadContext, 'options' | 'note'>,
): Promise<Location> {
  const { own = {} } = facts;
  const { transform, turn, size } = upright(facts);
  const stated = await statedSystem(facts);
  const heightUnitIn = (system: CoordinateSystem | undefined, ownUnit?: number) =>
    facts.isPicture
      ? 1
      : chooseHeightUnit({ named: facts.heightUnitName, system, own: ownUnit }, context);

  // A projection may be given to a local plane. Degrees can only be an earlier file's `.prj`.
  const isProjectedSince = !own.place && facts.system?.definition && !facts.system.isGeographic;
  if (isAsWritten(own, facts.transform) && !isProjectedSince) {
    const system = own.place ? (stated ?? own.place.system) : null;
    const heightUnit = heightUnitIn(own.place && facts.system, own.place?.heightUnit ?? 1);
    return { system, transform: facts.transform, turn: NO_TURN, cell: own.cell, heightUnit };
  }

  if (isTurned(transform)) {
    const down = isSouthUp(facts.system) ? 1 : -1;
    const degrees = (Math.atan2(down * transform[2], down * transform[5]) * 180) / Math.PI;
    context.note(
      `It is turned on the map: the top of the terrain faces ${formatNumber(Math.abs(degrees), 2)}° ` +
        `${degrees < 0 ? 'west' : 'east'} of north. Its place keeps the turn.`,
    );
  }
  const system =
    stated ?? (!own.cell && looksLikeDegrees(transform, size) ? ASSUMED_DEGREES : UNSTATED_SYSTEM);
  const cell = context.options.cell ? undefined : await trueCell(system, transform, size, context);
  return { system, transform, turn, cell, heightUnit: heightUnitIn(system) };
}

/** An old datum's shift depends on where the raster lies. */
async function statedSystem({ system, transform, width, height }: MapFacts) {
  if (!system?.definition || system.definition === WGS_84.definition) return system;

  const { withDatum } = await import('./datums.ts');
  return withDatum(system, applyAffine(transform, width / 2, height / 2));
}

function upright({ width, height, transform, system }: MapFacts) {
  const [, a, b, , c, d] = transform.map((term) => (isSouthUp(system) ? -term : term));
  if (!transform.every(Number.isFinite) || a * d === b * c) {
    throw new InputError('its cell size or its position on the map is not valid');
  }

  const swapped = Math.abs(b * c) > Math.abs(a * d);
  const turn = { swapped, eastFirst: (swapped ? b : a) < 0, southFirst: (swapped ? c : d) > 0 };
  const size: [number, number] = swapped ? [height, width] : [width, height];

  const [left, across] = turn.eastFirst ? [size[0], -1] : [0, 1];
  const [top, down] = turn.southFirst ? [size[1], -1] : [0, 1];
  const toFile: Affine = swapped
    ? [top, 0, down, left, across, 0]
    : [left, across, 0, top, 0, down];
  return { transform: composeAffine(toFile, transform), turn, size };
}

/** Whether the file still lies where Terrainy put it. Other programs keep metadata as they move one. */
function isAsWritten({ size, cell, corner, place }: OwnPosition, transform: Affine): boolean {
  if (!size || !cell || !corner) return false;

  const written = pixelTransformOf({ size, cell, corner }, place);
  const slack = 1e-3 * Math.hypot(written[1], written[4]);
  return [[0, 0], [size[0], 0], size].every(([column, row]) => {
    const [from, to] = [written, transform].map((each) => applyAffine(each, column, row));
    return Math.hypot(to[0] - from[0], to[1] - from[1]) < slack;
  });
}

function looksLikeDegrees(transform: Affine, [, height]: readonly [number, number]): boolean {
  const [west, south] = applyAffine(transform, 0, height);
  const step = Math.abs(transform[5]);
  // A model made in small units begins at the origin, by its pixel's corner or by its middle.
  const isAtOrigin = Math.abs(west) < step && Math.abs(south) < step;
  return step < LARGEST_ARC && Math.abs(west) <= 360 && Math.abs(south) <= 91 && !isAtOrigin;
}
