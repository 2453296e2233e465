import { excerpt, quote } from '../../../shared/src/base/errors.ts';
import { wordNotes } from '../../../shared/src/base/notes.ts';
import { flagOf } from '../../../shared/src/base/options/option-text.ts';
import { pixelTransformOf } from '../../../shared/src/formats/geo/pixel-place.ts';
import { FORMATS } from '../../../shared/src/formats/format-list.ts';
import type { ReadResult } from '../../../shared/src/formats/read-world.ts';
import { lengthOf, widthOf, type Rect } from '../../../shared/src/base/space/rect.ts';
import { counted, formatInteger, type LengthUnit } from '../../../shared/src/base/space/units.ts';
import { countGaps, heightRange, summaryOf } from '../../../shared/src/terrain/summary.ts';
import type { Terrain } from '../../../shared/src/terrain/terrain.ts';
import type { GeoPlace } from '../../../shared/src/world/geo-place.ts';
import type { Model } from '../../../shared/src/geometry/model.ts';
import { instanceGroups } from '../../../shared/src/world/instance-groups.ts';
import { instanceCount } from '../../../shared/src/world/instances.ts';
import type { World } from '../../../shared/src/world/world.ts';
import type { Flags } from '../../common/flags.ts';
import { loadOnDemand } from '../../common/load-world.ts';
import { jsonLength, printLines } from '../../common/output.ts';

export async function info(file: string, flags: Flags): Promise<void> {
  const source = await loadOnDemand(file, flags);
  const facts = factsOf(source, flags.unit);
  printLines(
    flags.json
      ? [JSON.stringify({ ...facts, notes: wordNotes(source.notes, flagOf) })]
      : describe(facts),
  );
}

const namesOf = (items: readonly { name: string }[]) =>
  items.length > 0 ? items.map(({ name }) => name) : undefined;

function factsOf({ world, format, unreadLayers, summary }: ReadResult, unit: LengthUnit) {
  const { terrain, settings } = world;
  const { grid } = terrain;
  const { extent, holes } = summary ?? summaryOf(terrain);
  const { min, max } = heightRange(terrain);
  const place = world.place ? placeOf(world.place, terrain, extent) : undefined;
  const length = (centimetres: number) => jsonLength(centimetres, unit);

  return {
    format,
    dumpVersion: format === 'elevdump' ? settings.dumpVersion : undefined,
    unit,
    open: !grid.bounds,
    size: [widthOf(extent), lengthOf(extent)],
    corner: [extent.x0, extent.z0],
    cell: [length(grid.cellWidth), length(grid.cellLength)],
    diagonals: grid.diagonals,
    crs: place?.code ?? place?.name ?? null,
    place,
    range: min <= max ? [length(min), length(max)] : null,
    holes,
    gaps: countGaps(terrain),
    elevationOffset: length(settings.elevationOffset),
    offsetEnabled: settings.offsetEnabled,
    waterLevel: settings.waterEnabled ? length(settings.waterLevel) : undefined,
    entryPoint: settings.entryPoint || undefined,
    layers: namesOf(world.floorLayers),
    stack: unreadLayers,
    structures: namesOf(world.structures),
    ...countsOf(world),
  };
}

/** Of all that stands in the world and is not hidden: structures, objects and scattered things. */
function countsOf(world: World): { models?: number; instances?: number } {
  const models = new Set<Model>();
  let instances = 0;

  for (const { table } of instanceGroups(world)) {
    instances += instanceCount(table);
    for (const place of table.model) models.add(table.models[place]);
  }
  return instances > 0 ? { models: models.size, instances } : {};
}

/** `transform` is GDAL's, for the terrain as a raster. */
function placeOf(place: GeoPlace, terrain: Terrain, extent: Rect) {
  const { system, heightUnit } = place;
  const pixels = {
    size: [widthOf(extent), lengthOf(extent)],
    cell: [terrain.grid.cellWidth, terrain.grid.cellLength],
    corner: [extent.x0, extent.z0],
  } as const;

  return {
    name: system.name,
    code: system.epsg === undefined ? null : `EPSG:${system.epsg}`,
    definition: system.definition,
    shift: system.datum?.shift,
    transform: pixelTransformOf(pixels, place),
    heightUnit,
  };
}

function describe(facts: ReturnType<typeof factsOf>): string[] {
  const { unit, range, gaps } = facts;
  const rows = {
    format:
      FORMATS[facts.format].name + (facts.dumpVersion ? `, version ${facts.dumpVersion}` : ''),
    size: `${facts.size.map(formatInteger).join(' × ')} corners`,
    corner: `${facts.corner.join(',')} in the south-east`,
    beyond: facts.open ? 'flat at 0 (open)' : 'no ground (bounded)',
    cell: `${facts.cell.join(' × ')} ${unit}`,
    diagonals: facts.diagonals,
    ...(facts.place && {
      map: excerpt(facts.place.name, 100) + (facts.place.code ? ` (${facts.place.code})` : ''),
    }),
    heights: range ? `${range.join(' to ')} ${unit}` : 'none',
    holes: counted(facts.holes, 'cell') + (gaps > 0 ? `, with ${counted(gaps, 'gap')}` : ''),
    offset: `${facts.elevationOffset} ${unit}${facts.offsetEnabled ? '' : ', switched off'}`,
    ...(facts.waterLevel !== undefined && { water: `${facts.waterLevel} ${unit}` }),
    ...(facts.entryPoint && { entry: quote(facts.entryPoint) }),
    ...(facts.stack && { stack: facts.stack.map(quote).join(', ') }),
    ...(facts.layers && { layers: facts.layers.map(quote).join(', ') }),
    ...(facts.structures && { structures: facts.structures.map(quote).join(', ') }),
    ...(facts.instances && {
      instances: `${formatInteger(facts.instances)}, of ${counted(facts.models ?? 0, 'model')}`,
    }),
  };
  return Object.entries(rows).map(([label, value]) => label.padEnd(11) + value);
}
