/** The cells that a fill covers, a page at a time. */
import { InputError } from '../../errors.ts';
import type { Progress } from '../../formats/codec.ts';
import { MAX_DETAILED_PAGES } from '../../limits.ts';
import {
  areaOf,
  cellsWithin,
  contains,
  EMPTY_RECT,
  intersect,
  lengthOf,
  rectAt,
  union,
  widthOf,
  type Rect,
} from '../../space/rect.ts';
import type { Point } from '../../space/vector.ts';
import { forEachPagePart, indexInBlock } from '../../terrain/block.ts';
import { HOLE, textureOf } from '../../terrain/cell-word.ts';
import { settableCorners, type Grid } from '../../terrain/grid.ts';
import { PAGE_SIZE, pageOf, pageRect, pagesTouching, withinPage } from '../../terrain/page.ts';
import { extentOf, readCells } from '../../terrain/summary.ts';
import { cellWordAt, hasGround, type Terrain } from '../../terrain/terrain.ts';
import type { World } from '../../world/world.ts';
import type { Footprint } from '../brushes/footprint.ts';

/** `share` is how much of the work is done, from 0 to 1. */
export type Cover = (part: Footprint, share: number) => void;

/** An open terrain has no end, so there "everywhere" is the rectangle of what is set or selected. */
export function paintableCells({ terrain, selection }: World): Rect {
  const selected = selection && !terrain.grid.bounds ? extentOf(selection.weights) : EMPTY_RECT;
  return cellsWithin(union(extentOf(terrain), selected));
}

/** Pages are taken row by row. */
const shareBefore = (part: Rect, whole: Rect) => (part.z0 - whole.z0) / lengthOf(whole);

function coverWhere(rect: Rect, cover: Cover, weigh: (part: Rect, weights: Float32Array) => void) {
  if (areaOf(pagesTouching(rect)) > MAX_DETAILED_PAGES) {
    throw new InputError('the area to paint is larger than the largest detailed terrain');
  }
  forEachPagePart(rect, (_px, _pz, part) => {
    const weights = new Float32Array(areaOf(part));
    weigh(part, weights);
    cover({ rect: part, weights }, shareBefore(part, rect));
  });
}

/** Leaves out an open terrain's pages that nothing has set or selected. */
export function coverAll(world: World, cover: Cover): void {
  const { terrain, selection } = world;
  const cells = paintableCells(world);
  if (areaOf(cells) === 0) throw new InputError(ENDLESS);

  forEachPagePart(cells, (px, pz, rect) => {
    if (!terrain.pages.get(px, pz) && !selection?.weights.pages.get(px, pz)) return;
    cover({ rect, weights: new Float32Array(areaOf(rect)).fill(1) }, shareBefore(rect, cells));
  });
}

const ENDLESS = 'this ground goes on for ever: select an area to paint';

/** The cells whose centres lie inside an outline, by the even-odd rule. */
export function coverPolygon(grid: Grid, outline: readonly Point[], cover: Cover): void {
  // In cells, with each cell's centre on a whole number.
  const points = outline.map(({ x, z }) => ({
    x: x / grid.cellWidth - 0.5,
    z: z / grid.cellLength - 0.5,
  }));
  const box = points.reduce(
    (rect, { x, z }) => union(rect, rectAt(Math.floor(x), Math.floor(z), 1, 1)),
    EMPTY_RECT,
  );

  coverWhere(intersect(box, cellsWithin(settableCorners(grid))), cover, (part, weights) => {
    for (let cz = part.z0; cz < part.z1; cz++) {
      const crossings = points.flatMap((from, index) => {
        const to = points[(index + 1) % points.length];
        if (from.z <= cz === to.z <= cz) return [];
        return Math.ceil(from.x + ((to.x - from.x) * (cz - from.z)) / (to.z - from.z));
      });
      crossings.sort((a, b) => a - b);

      for (let pair = 0; pair < crossings.length; pair += 2) {
        const first = Math.max(part.x0, crossings[pair]);
        const end = Math.min(part.x1, crossings[pair + 1]);
        if (first < end)
          weights.fill(1, indexInBlock(part, first, cz), indexInBlock(part, end, cz));
      }
    }
  });
}

const OTHER = 0;
const ALIKE = 1;
const JOINED = 2;

/** Finding a patch is about this share of the work of filling it. */
const FLOOD_SHARE = 0.5;

/** The cells of one texture that are joined edge to edge. Pages are read as the flood reaches them. */
class Patch {
  readonly pages = new Map<number, { rect: Rect; marks: Uint8Array }>();
  private lastKey = NaN;
  private lastMarks: Uint8Array = new Uint8Array();

  constructor(
    private readonly terrain: Terrain,
    private readonly within: Rect,
    private readonly texture: number,
  ) {}

  markAt(cx: number, cz: number): number {
    if (!contains(this.within, cx, cz)) return OTHER;
    return this.marksOf(cx, cz)[withinPage(cz) * PAGE_SIZE + withinPage(cx)];
  }

  /** Joins a row's run of cells at a time, and goes on from each run that touches it. */
  flood(startX: number, startZ: number, progress?: Progress): void {
    const seeds = [[startX, startZ]];
    let joined = 0;

    for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
      const [from, cz] = seed;
      if (this.markAt(from, cz) !== ALIKE) continue;

      let first = from;
      while (this.markAt(first - 1, cz) === ALIKE) first--;
      let end = first;
      for (; this.markAt(end, cz) === ALIKE; end++) {
        this.lastMarks[withinPage(cz) * PAGE_SIZE + withinPage(end)] = JOINED;
      }
      joined += end - first;
      progress?.((FLOOD_SHARE * joined) / areaOf(this.within));

      for (const row of [cz - 1, cz + 1]) {
        for (let cx = first, inRun = false; cx < end; cx++) {
          const isAlike = this.markAt(cx, row) === ALIKE;
          if (isAlike && !inRun) seeds.push([cx, row]);
          inRun = isAlike;
        }
      }
    }
  }

  /** Whether a cell touches, even by a corner, one that is not of the patch. */
  isOnRim(cx: number, cz: number): boolean {
    for (let dz = -1; dz <= 1; dz++) {
      for (let dx = -1; dx <= 1; dx++) if (this.markAt(cx + dx, cz + dz) !== JOINED) return true;
    }
    return false;
  }

  private marksOf(cx: number, cz: number): Uint8Array {
    const key = pageOf(cz) * 2048 + pageOf(cx);
    if (key === this.lastKey) return this.lastMarks;

    let page = this.pages.get(key);
    if (!page) {
      if (this.pages.size === MAX_DETAILED_PAGES) throw new InputError(ENDLESS);

      const rect = pageRect(pageOf(cx), pageOf(cz));
      const marks = readCells(this.terrain, rect).map((word) =>
        word !== HOLE && textureOf(word) === this.texture ? ALIKE : OTHER,
      );
      this.pages.set(key, (page = { rect, marks: new Uint8Array(marks) }));
    }
    this.lastKey = key;
    return (this.lastMarks = page.marks);
  }
}

/** The patch of one texture round a point: all of it, or the cells along its rim. */
export function coverPatch(
  world: World,
  at: Point,
  rimOnly: boolean,
  cover: Cover,
  progress?: Progress,
): void {
  const { terrain } = world;
  const cx = Math.floor(at.x / terrain.grid.cellWidth);
  const cz = Math.floor(at.z / terrain.grid.cellLength);
  const within = paintableCells(world);
  if (!hasGround(terrain, cx, cz)) throw new InputError('there is no ground there to fill');
  if (!contains(within, cx, cz)) throw new InputError(ENDLESS);

  const patch = new Patch(terrain, within, textureOf(cellWordAt(terrain, cx, cz)));
  patch.flood(cx, cz, progress);
  const pages = [...patch.pages.values()];

  for (const [done, { rect, marks }] of pages.entries()) {
    const weights = new Float32Array(marks.length);
    marks.forEach((mark, index) => {
      if (mark !== JOINED) return;

      const row = Math.floor(index / widthOf(rect));
      const counts = !rimOnly || patch.isOnRim(rect.x0 + (index % widthOf(rect)), rect.z0 + row);
      weights[index] = Number(counts);
    });
    cover({ rect, weights }, FLOOD_SHARE + ((1 - FLOOD_SHARE) * done) / pages.length);
  }
}
