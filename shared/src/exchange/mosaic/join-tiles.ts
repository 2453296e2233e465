import { within } from '../../base/errors.ts';
import { coded, hasCode, noteAt, type Note } from '../../base/notes.ts';
import type { Pair } from '../../base/options/schema.ts';
import type { Progress } from '../../base/progress.ts';
import { grow, intersect, isEmpty, type Rect } from '../../base/space/rect.ts';
import { counted, formatMetres } from '../../base/space/units.ts';
import type { Point } from '../../base/space/vector.ts';
import type { ImportChoices } from '../../formats/common/import-options.ts';
import type { ReadResult, TileFile } from '../../formats/read-world.ts';
import { forEachPagePart } from '../../terrain/block.ts';
import { describeCell, type BoundedGrid, type Grid } from '../../terrain/grid.ts';
import { countGaps } from '../../terrain/summary.ts';
import { emptyTerrain, type Terrain } from '../../terrain/terrain.ts';
import { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { composeAffine, isSameSystem } from '../../world/geo-place.ts';
import { activeOffset, makeWorld, type World } from '../../world/world.ts';
import { cornersOfSheet, tilesOf, type Sheet } from './arrange.ts';
import {
  furnitureOf,
  notesOnFurniture,
  withFurniture,
  type Furniture,
} from '../carry/furniture.ts';
import { chooseArea } from './choose-area.ts';
import { JoinedMaterials } from './joined-materials.ts';
import { cornersWithin, footprintOf, middleOf, negated, shifted } from './lattice.ts';
import type { CutChoices } from './mosaic-options.ts';
import { fillGapsWith, pasteUnder } from './paste.ts';
import { centring, planMosaic, pointOnWhole } from './plan-mosaic.ts';
import type { MosaicPlan, PlannedSheet } from './plan-mosaic.ts';
import { namesOf, type Tile } from './tile.ts';
import { regridFurniture, type Regridding } from './regrid-furniture.ts';
import { warpHeights } from './warp.ts';
import { withSurfaceWarped } from './warp-surface.ts';

export interface MosaicRequest {
  readonly options?: ImportChoices;
  readonly cut?: CutChoices;
  readonly progress?: Progress;
}

export interface Mosaic extends ReadResult {
  /** Where its south-east and north-west corners lie on the whole of the tiles. */
  readonly area: readonly [Point, Point];
}

/** Joins tiles, or cuts an area from them. Besides the result, one tile's part is held at a time. */
export async function joinTiles(
  files: readonly TileFile[],
  { options = {}, cut = {}, progress }: MosaicRequest = {},
): Promise<Mosaic> {
  const plan = await planMosaic(files, options);
  const area = await chooseArea(plan, cut);
  const { lead, tiles, sheets } = plan;

  const usual = cut.cutSize && plan.isByPlace ? centring(area) : plan.shift;
  const { corner } = options;
  const shift: Pair = corner ? [corner[0] - area.x0, corner[1] - area.z0] : usual;
  const onCells: Note[] = [];
  const [cellWidth, cellLength] = await plan.cellAt(middleOf(area), (note) => onCells.push(note));
  const grid = { ...lead.head.terrain.grid, cellWidth, cellLength, bounds: shifted(area, shift) };

  const joiner = within(namesOf(tiles), () => new Joiner(plan, grid, shift, progress));
  for (const read of await joiner.paste(joiner.edit, sheets[0], shift, area))
    joiner.carry(read, read);
  for (const sheet of sheets.slice(1)) await joiner.reproject(sheet, area);
  const terrain = joiner.edit.commitAllPages();

  const gaps = countGaps(terrain);
  const notes = [
    ...plan.notes,
    ...onCells,
    ...joiner.notes,
    ...(gaps > 0
      ? [coded('gaps', `It has ${counted(gaps, 'gap')}, where no tile has a height.`)]
      : []),
    ...joiner.notesOnReading(),
  ];
  const ground = { ...worldOf(plan, terrain, shift), materials: joiner.materials.list };
  const pointOf = pointOnWhole(plan);
  return {
    world: joiner.furniture.reduce(withFurniture, ground),
    format: lead.format,
    terraceStep: lead.terraceStep,
    notes,
    area: [pointOf([area.x0, area.z0]), pointOf([area.x1 - 1, area.z1 - 1])],
  };
}

function worldOf({ lead, tiles, sheets, isByPlace }: MosaicPlan, terrain: Terrain, shift: Pair) {
  const { settings, place } = lead.head;
  const isAlike = ({ head }: Tile) =>
    String(head.settings.sampleRange) === String(settings.sampleRange);
  const sampleRange = tiles.every(isAlike) ? settings.sampleRange : null;
  const world = makeWorld(terrain, { ...settings, sampleRange });
  if (!place || !isByPlace) return world;

  const { cellWidth, cellLength } = terrain.grid;
  const toLead = [-shift[0], 1 / cellWidth, 0, -shift[1], 0, 1 / cellLength] as const;
  return { ...world, place: { ...place, transform: composeAffine(toLead, sheets[0].toMap) } };
}

/** What stands on a tile, and the step from its corners to those that it was pasted on. */
interface Standing {
  readonly furniture: Furniture;
  readonly grid: Grid;
  readonly shift: Pair;
}

/** Lays sheets into one edit, and keeps what there is to say about it. */
class Joiner {
  readonly edit: TerrainEdit;
  readonly materials: JoinedMaterials;
  readonly notes: Note[] = [];
  readonly furniture: Furniture[] = [];
  /** The tiles that said each thing as they were read, by the note's JSON. */
  private readonly said = new Map<string, { note: Note; tiles: Tile[] }>();
  private done = 0;

  /** `shift` takes the first sheet's corners to those of `grid`. */
  constructor(
    private readonly plan: MosaicPlan,
    private readonly grid: BoundedGrid,
    private readonly shift: Pair,
    private readonly progress?: Progress,
  ) {
    this.edit = new TerrainEdit(emptyTerrain(grid));
    this.materials = new JoinedMaterials(plan.tiles);
  }

  /** Copies some of a sheet's corners into `edit`, to whose own `toEdit` takes them. */
  async paste(edit: TerrainEdit, sheet: Sheet, toEdit: Pair, wanted: Rect): Promise<Standing[]> {
    const read: Standing[] = [];
    const laid: { tile: Tile; part: Rect }[] = [];

    for (const { tile, shift } of sheet.tiles) {
      const part = intersect(wanted, shifted(tile.corners, shift));
      if (isEmpty(part)) continue;

      const world = await this.read(tile, shifted(part, negated(shift)));
      const total = [shift[0] + toEdit[0], shift[1] + toEdit[1]] as const;
      const difference = pasteUnder(edit, world.terrain, total, shifted(part, toEdit));
      read.push({ furniture: furnitureOf(world), grid: world.terrain.grid, shift: total });
      const above = laid.filter((other) => !isEmpty(intersect(other.part, part)));
      this.noteOverlap(
        [tile],
        above.map((other) => other.tile),
        difference,
      );
      laid.push({ tile, part });
    }
    return read;
  }

  async reproject(sheet: PlannedSheet, area: Rect): Promise<void> {
    const part = intersect(area, sheet.reach);
    const needed = grow(cornersWithin(footprintOf(part, sheet.fromLead)), 2);
    const wanted = intersect(needed, cornersOfSheet(sheet));
    if (isEmpty(part) || isEmpty(wanted)) return;

    const { source, toSource, read } = await this.gather(sheet, wanted);
    const { edit, shift, plan } = this;
    const map = (cx: number, cz: number): Pair => {
      const [x, z] = sheet.fromLead(cx - shift[0], cz - shift[1]);
      return [x + toSource[0], z + toSource[1]];
    };
    let difference = 0;
    const corners = shifted(part, shift);
    withSurfaceWarped(edit, source, map, corners, () =>
      forEachPagePart(corners, (_px, _pz, rect) => {
        difference = Math.max(difference, fillGapsWith(edit, warpHeights(source, map, rect)));
      }),
    );

    for (const standing of read) {
      const [dx, dz] = standing.shift;
      const forth = (cx: number, cz: number): Pair => {
        const [x, z] = sheet.toLead(cx + dx - toSource[0], cz + dz - toSource[1]);
        return [x + shift[0], z + shift[1]];
      };
      const back = (cx: number, cz: number): Pair => {
        const [x, z] = map(cx, cz);
        return [x - dx, z - dz];
      };
      this.carry(standing, { forth, back });
    }

    const tiles = tilesOf(sheet);
    const { system } = plan.sheets[0];
    const change = isSameSystem(sheet.system, system)
      ? 'Resampled'
      : `Reprojected from ${sheet.system.name} to ${system.name},`;
    this.notes.push(noteAt(namesOf(tiles), `${change} onto cells of ${describeCell(edit.grid)}.`));

    const earlier = plan.sheets.slice(0, plan.sheets.indexOf(sheet));
    const above = earlier
      .flatMap(({ tiles, toLead }) =>
        tiles.filter(({ tile, shift }) => {
          const reach = cornersWithin(footprintOf(shifted(tile.corners, shift), toLead));
          return !isEmpty(intersect(reach, part));
        }),
      )
      .map(({ tile }) => tile);
    this.noteOverlap(tiles, above, difference);
  }

  /** What every tile said is said once. */
  notesOnReading(): Note[] {
    return [...this.said.values()].map(({ note, tiles }) => noteAt(namesOf(tiles), note));
  }

  /** Part of a sheet as one terrain, so that reprojecting it shows no seams. */
  private async gather(sheet: Sheet, wanted: Rect) {
    const [{ tile }, second] = sheet.tiles;
    if (!second) {
      const world = await this.read(tile, wanted);
      const read = [
        { furniture: furnitureOf(world), grid: world.terrain.grid, shift: [0, 0] as const },
      ];
      return { source: world.terrain, toSource: [0, 0] as const, read };
    }

    const toSource = centring(wanted);
    const grid = { ...this.edit.grid, bounds: shifted(wanted, toSource) };
    const edit = new TerrainEdit(within(namesOf(tilesOf(sheet)), () => emptyTerrain(grid)));
    const read = await this.paste(edit, sheet, toSource, wanted);
    return { source: edit.commit(), toSource, read };
  }

  private async read(tile: Tile, corners: Rect): Promise<World> {
    const { world, notes } = await tile.read(corners);
    const left = [
      ...(world.stack ? ['Its layers are flattened.'] : []),
      ...notesOnFurniture(world),
    ];

    for (const note of [...notes.filter((each) => !hasCode(each, 'per-file', 'gaps')), ...left]) {
      const key = JSON.stringify(note);
      this.said.set(key, { note, tiles: [...(this.said.get(key)?.tiles ?? []), tile] });
    }
    this.progress?.(++this.done / this.plan.tiles.length);
    return { ...world, terrain: within(tile.name, () => this.materials.adopt(world)) };
  }

  carry({ furniture, grid }: Standing, how: Regridding): void {
    const offset = activeOffset(this.plan.lead.head);
    this.furniture.push(regridFurniture(furniture, grid, this.grid, how, offset));
  }

  private noteOverlap(under: readonly Tile[], above: readonly Tile[], difference: number): void {
    const metres = formatMetres(difference);
    if (metres === '0') return;

    const note = `Where it overlaps ${namesOf(above)}, its own heights are left out. They differ by up to ${metres} m.`;
    this.notes.push(noteAt(namesOf(under), note));
  }
}
