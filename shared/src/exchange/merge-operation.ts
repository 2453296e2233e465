import * as z from 'zod/mini';
import { InputError, messageOf } from '../base/errors.ts';
import * as option from '../base/options/declare.ts';
import { grow, intersect, isEmpty } from '../base/space/rect.ts';
import { readonly } from '../base/json.ts';
import { isOnMap } from '../formats/common/losses.ts';
import { settableCorners } from '../terrain/grid.ts';
import {
  CHANNEL_TYPES,
  PAGE_AREA,
  SURFACE_CHANNELS,
  type Channel,
  type ChannelArrays,
} from '../terrain/page.ts';
import { MERGE_OPTIONS, PLACE_OPTIONS, type Blend } from '../terrain/resample/place-options.ts';
import { PlacedTerrain } from '../terrain/resample/placed-terrain.ts';
import { extentOf } from '../terrain/summary.ts';
import { materialsOn, withMaterialsOnGround } from '../world/adopt-materials.ts';
import { editTerrain } from '../world/apply-edit.ts';
import { fieldsOf, GRID, PAGE_NUMBER } from '../world/fields.ts';
import { MATERIAL_IMAGES, SLOTTED_MATERIAL } from '../world/material-fields.ts';
import { placedBy } from '../world/merge-source.ts';
import { operation, TERRAIN_FILE, terrainIn } from '../world/operation.ts';
import { withPart, type World } from '../world/world.ts';
import { furnitureOf, withFurniture, type Furniture } from './carry/furniture.ts';
import { mergedFurniture, STORED_FURNITURE, storedFurniture } from './carry/merged-furniture.ts';
import { mergeInto, notesOnMerging, reachOf } from './merge.ts';
import { alignByPlace } from './mosaic/align.ts';

function pageChannel<C extends Channel>(channel: C) {
  const isPage = (value: unknown) =>
    value instanceof CHANNEL_TYPES[channel] && value.length === PAGE_AREA;
  return z.union([z.number(), z.custom<ChannelArrays[C]>(isPage)]);
}

/** The incoming terrain's own pages, so that the step holds no second copy of them. */
const SOURCE = z.object({
  grid: GRID,
  pages: z.array(
    z.object({
      px: PAGE_NUMBER,
      pz: PAGE_NUMBER,
      heights: pageChannel('heights'),
      cells: pageChannel('cells'),
      colours: pageChannel('colours'),
      materials: z.optional(pageChannel('materials')),
      water: z.optional(pageChannel('water')),
      wash: z.optional(pageChannel('wash')),
    }),
  ),
});

const MATERIAL = z.extend(SLOTTED_MATERIAL, { images: MATERIAL_IMAGES });

const FIELDS = z.object({
  source: SOURCE,
  /** What the source's slots stand for. A slot that is not listed gets the world's first. */
  materials: z.optional(readonly(z.array(MATERIAL))),
  furniture: z.optional(STORED_FURNITURE),
  placement: z.object(fieldsOf(PLACE_OPTIONS)),
  ...fieldsOf(MERGE_OPTIONS),
});

/** `standing` is what the source has besides its ground, on its own grid. */
export function mergeOperation(
  { source, placement }: PlacedTerrain,
  blend: Blend,
  standing?: Furniture,
) {
  // A page that is all gaps is the same as none, and JSON has no word for its NaN.
  const pages = source.pages
    .list()
    .filter(({ page }) => page.gaps < PAGE_AREA)
    .map(({ px, pz, page: { heights, cells, colours, materials, water, wash } }) => ({
      ...{ px, pz, heights, cells, colours },
      ...(materials !== 0 && { materials }),
      ...(water !== 0 && { water }),
      ...(wash !== 0 && { wash }),
    }));

  const materials = materialsOn(source, standing?.materials ?? []);
  const furniture = standing && storedFurniture(standing);
  return {
    kind: 'merge',
    source: { grid: source.grid, pages },
    ...(materials.length > 0 && { materials }),
    ...(furniture && { furniture }),
    placement,
    ...blend,
  } as const;
}

const BY = option.choice('By', 'what lines the two up, where both lie on a map', {
  choices: ['place', 'corners'],
  default: 'place',
});

async function onItsPlace(source: World, target: World) {
  if (!isOnMap(source) || !isOnMap(target)) return undefined;

  const aligned = await alignByPlace(source, target).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${messageOf(error)}: merge it by corners`);
  });
  const room = settableCorners(target.terrain.grid);
  if (!aligned || !isEmpty(intersect(extentOf(aligned.terrain), room))) return aligned;

  throw new InputError(
    "on the map it lies past the world's edges: extend the world first, or merge it by corners",
  );
}

export const MERGE_OPERATION = operation('merge', FIELDS, {
  apply(world, merging, progress) {
    const [placed, { furniture, materials: incoming = [] }] = [placedBy(merging), merging];
    const own = withMaterialsOnGround(world.materials, incoming);
    const merged = editTerrain(withPart(world, 'materials', own), (edit) =>
      mergeInto(edit, placed, merging, { incoming, own }, progress),
    );
    return furniture
      ? withFurniture(merged, mergedFurniture(world, furniture, placed, merging))
      : merged;
  },
  live: {
    describe: () => ({ form: 'merge', label: 'Import' }),
    spell: ({ placement, merge, feather }) => ({
      forms: ['merge'],
      given: { how: merge, feather, ...placement },
    }),
    footprint(grid, merging) {
      const placed = placedBy(merging);
      const corners = grow(placed.cornersOn(grid), reachOf(placed));
      return { kind: 'bounded', rects: [intersect(corners, settableCorners(grid))] };
    },
  },
  version1: {
    holds: ({ source, materials }) =>
      !materials && !source.pages.some((page) => SURFACE_CHANNELS.some((key) => key in page)),
    read: (merging) => merging,
  },
  withWords(merging, convert) {
    const { source } = merging;
    const pages = source.pages.map((page) => ({ ...page, cells: convert(page.cells) }));
    return { ...merging, source: { ...source, pages } };
  },
  forms: (form) => [
    form({
      name: 'merge',
      help: 'bring in another terrain, turned, scaled and blended',
      options: {
        how: MERGE_OPTIONS.merge,
        feather: MERGE_OPTIONS.feather,
        by: BY,
        ...PLACE_OPTIONS,
      },
      file: TERRAIN_FILE,
      async toFields(input, kept) {
        const { how, feather, by, ...placement } = input.options;
        if (kept) {
          if (by !== BY.default)
            throw new InputError('to place it another way, give its file again');
          return { ...kept, placement, merge: how, feather };
        }

        const source = await terrainIn(input);
        const aligned = by === 'place' ? await onItsPlace(source, input.world) : undefined;
        const placed = new PlacedTerrain(aligned?.terrain ?? source.terrain, placement);

        const notes = [...(aligned?.notes ?? []), ...notesOnMerging(placed, source, input.world)];
        for (const sentence of notes) input.note(sentence);
        return mergeOperation(
          placed,
          { merge: how, feather },
          aligned?.furniture ?? furnitureOf(source),
        );
      },
    }),
  ],
});
