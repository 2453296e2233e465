import { InputError, quote } from '#core/base/errors.ts';
import { formatDegrees, formatLatLon } from '#core/base/space/lat-lon.ts';
import { formatAwNotation, parsePosition, type Position } from '#core/base/space/position.ts';
import { formatLength, type LengthUnit } from '#core/base/space/units.ts';
import { vector, type Point, type Vector } from '#core/base/space/vector.ts';
import type { Axes } from '#core/exchange/presets/axes.ts';
import {
  loadLatLonConverter,
  NO_LAT_LON,
  readingsOf,
  readTypedPosition,
  type LatLonConverter,
  type TypedPosition,
} from '#core/world/typed-position.ts';
import type { World } from '#core/world/world.ts';
import { readFlag, readingUnitOf, type Flags } from './flags.ts';
import { jsonLength, printNotes } from './output.ts';

/** A position that a command is asked about. */
export interface Question extends Position {
  /** As it was written, for messages. */
  readonly text: string;
  readonly isAwNotation?: boolean;
}

/** Needs no world, so a mistake is found before any file is read. */
export function typedPosition(text: string, unit: LengthUnit, isGeo: boolean): TypedPosition {
  return readTypedPosition(text, unit, isGeo ? 'degrees' : 'lengths');
}

/** Settles the positions that a command takes on one world, and words those that it gives. */
export class Positions {
  readonly unit: LengthUnit;
  /** Only under `--geo`. */
  readonly printed: LatLonConverter | null;
  /** The note on how positions are read is given once, however many there are. */
  private hasNoted = false;

  private constructor(
    private readonly world: World,
    private readonly converter: LatLonConverter | null,
    /** Only under `--axes`. */
    readonly axes: Axes | undefined,
    flags: Flags,
  ) {
    this.unit = flags.unit;
    this.printed = flags.geo ? converter : null;
  }

  static async on(world: World, flags: Flags): Promise<Positions> {
    const converter = await loadLatLonConverter(world.place);
    if (flags.geo && !converter) throw new InputError(`--geo: ${NO_LAT_LON}`);

    const origin = readFlag(flags, 'axesOrigin', (text) =>
      parsePosition(text, readingUnitOf(flags)),
    );
    const axes =
      flags.axes &&
      (await import('#core/exchange/presets/axes.ts')).axesIn(flags.axes, world, origin);
    if (axes) printNotes(axes.notes);
    return new Positions(world, converter, axes, flags);
  }

  settle(typed: TypedPosition): Question {
    const { text } = typed;
    const [first, other] = readingsOf(typed, this.world.terrain, this.converter);
    const { kind, position, isOff, note } = first;
    if (note && !this.hasNoted) printNotes([note]);
    this.hasNoted ||= note !== undefined;
    if (kind === 'lengths') return { text, ...this.own(position) };
    if (!other) return { text, isAwNotation: kind === 'aw-notation', ...position };

    const doubt = isOff
      ? 'is just off this terrain as latitude and longitude, and on it as AW notation'
      : 'is on this terrain both as latitude and longitude and as AW notation';
    throw new InputError(
      `${quote(text)} ${doubt}. ` +
        `Which is meant? Add --geo for the first, or give "${this.lengths(other.position)}" for the second`,
    );
  }

  /** `--geo` adds `lat` and `lon`. */
  json(position: Position): Record<string, number | null> {
    const lengths = Object.entries(this.shown(position)).map(
      ([key, centimetres]) => [key, jsonLength(centimetres, this.unit)] as const,
    );
    const found = this.printed?.forward(position);
    const degrees = found && {
      lat: +formatDegrees(found.latitude),
      lon: +formatDegrees(found.longitude),
    };
    return { ...Object.fromEntries(lengths), ...degrees };
  }

  /** `x y z`, or `lat lon y`: as the commands take it. */
  words(point: Vector): string {
    const found = this.printed?.forward(point);
    if (!found) return this.lengths(point);
    const angles = [found.latitude, found.longitude].map(formatDegrees);
    return [...angles, formatLength(point.y, this.unit)].join(' ');
  }

  /** For people. */
  name({ x, z }: Point): string {
    const found = this.printed?.forward({ x, z });
    return found ? formatLatLon(found) : formatAwNotation({ x, z });
  }

  /** Of the greatest difference between two terrains' heights. */
  describeDifference(size: number, { x, z }: Point): string {
    const shown = formatLength(size, this.unit);
    const amount = shown === '0' ? 'less than 0.001 cm' : `up to ${shown} ${this.unit}`;
    return `Heights differ by ${amount}, at x z = ${this.lengths({ x, z })} (${this.name({ x, z })}).`;
  }

  /** Two typed numbers are held as x and z, whatever they are called in the engine. */
  private own(typed: Position): Position {
    const { axes } = this;
    if (!axes) return typed;
    if (typed.y !== undefined) return axes.ownPoint(vector(typed.x, typed.y, typed.z));

    const { x, z } = axes.ownPoint(axes.onMap(typed.x, typed.z));
    return { x, z };
  }

  /** Its two or three coordinates, by name and in order. */
  private shown(own: Position): Record<string, number> {
    const point = vector(own.x, own.y ?? 0, own.z);
    const { x, y, z } = this.axes?.point(point) ?? point;
    if (own.y !== undefined) return { x, y, z };
    return this.axes?.isZUp ? { x, y } : { x, z };
  }

  private lengths(position: Position): string {
    const parts = Object.values(this.shown(position));
    return parts.map((part) => formatLength(part, this.unit)).join(' ');
  }
}
