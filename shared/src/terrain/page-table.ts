import { areaOf, EMPTY_RECT, intersect, rectAt, union, widthOf, type Rect } from '../space/rect.ts';
import { CHANNELS, type Page, type PageChannels } from './page.ts';

export interface PlacedPage {
  readonly px: number;
  readonly pz: number;
  readonly page: Page;
}

/** A page that differs between two tables. */
export interface PageChange {
  readonly px: number;
  readonly pz: number;
  readonly before: Page | undefined;
  readonly after: Page | undefined;
}

const SHEET_BITS = 4;
const SHEET_SIZE = 1 << SHEET_BITS;
const SHEET_MASK = SHEET_SIZE - 1;
const SHEET_AREA = SHEET_SIZE * SHEET_SIZE;

/** 16×16 pages, x fastest. */
type Sheet = (Page | undefined)[];

const emptySheet = (): Sheet => new Array<Page | undefined>(SHEET_AREA).fill(undefined);
const NO_PAGES = emptySheet();

/**
 * An immutable map from page coordinates to pages: a flat directory over the occupied box, of
 * sheets of pages. A revision copies the directory and the sheets that it touches and shares the
 * rest, so comparing two revisions skips every sheet that they share.
 */
export class PageTable {
  static readonly empty = new PageTable(EMPTY_RECT, [], 0);

  private constructor(
    /** In sheets. */
    private readonly box: Rect,
    private readonly sheets: readonly Sheet[],
    /** How many pages hold an array in any channel. */
    readonly detailed: number,
  ) {}

  /**
   * `sheetAt` and the constants are written out, which keeps `heightAt` short enough to inline. Taken
   * as unsigned, a place before the box is past its end, and wrapping arithmetic needs no checks.
   */
  get(px: number, pz: number): Page | undefined {
    const { x0, z0, x1, z1 } = this.box;
    const width = (x1 - x0) >>> 0;
    const sx = ((px >> 4) - x0) >>> 0;
    const sz = ((pz >> 4) - z0) >>> 0;
    if (sx >= width || sz >= (z1 - z0) >>> 0) return undefined;
    return this.sheets[(Math.imul(sz, width) + sx) | 0][((pz & 15) << 4) | (px & 15)];
  }

  /** The next revision, with these pages added or replaced. */
  with(pages: readonly PlacedPage[]): PageTable {
    if (pages.length === 0) return this;

    let { box, detailed } = this;
    for (const { px, pz } of pages) {
      box = union(box, rectAt(px >> SHEET_BITS, pz >> SHEET_BITS, 1, 1));
    }

    const width = widthOf(box);
    const sheets = Array.from({ length: areaOf(box) }, (_, index) =>
      this.sheetAt(box.x0 + (index % width), box.z0 + Math.floor(index / width)),
    );

    for (const { px, pz, page } of pages) {
      const sx = px >> SHEET_BITS;
      const sz = pz >> SHEET_BITS;
      const index = (sz - box.z0) * width + (sx - box.x0);
      if (sheets[index] === this.sheetAt(sx, sz)) sheets[index] = sheets[index].slice();

      const slot = ((pz & SHEET_MASK) << SHEET_BITS) | (px & SHEET_MASK);
      detailed += detailOf(page) - detailOf(sheets[index][slot]);
      sheets[index][slot] = page;
    }
    return new PageTable(box, sheets, detailed);
  }

  /** Every page, south to north and then east to west. */
  list(): PlacedPage[] {
    const pages = this.changesFrom(PageTable.empty).flatMap(({ px, pz, after }) =>
      after ? [{ px, pz, page: after }] : [],
    );
    return pages.sort((a, b) => a.pz - b.pz || a.px - b.px);
  }

  changesFrom(other: PageTable): PageChange[] {
    const changes: PageChange[] = [];
    const box = union(this.box, other.box);

    for (let sz = box.z0; sz < box.z1; sz++) {
      for (let sx = box.x0; sx < box.x1; sx++) {
        const before = other.sheetAt(sx, sz);
        const after = this.sheetAt(sx, sz);
        if (before === after) continue;

        for (let slot = 0; slot < SHEET_AREA; slot++) {
          if (before[slot] === after[slot]) continue;
          changes.push({
            px: sx * SHEET_SIZE + (slot & SHEET_MASK),
            pz: sz * SHEET_SIZE + (slot >> SHEET_BITS),
            before: before[slot],
            after: after[slot],
          });
        }
      }
    }
    return changes;
  }

  /** Calls `visit` for each page within a rectangle of page coordinates. */
  forEachIn(pages: Rect, visit: (page: Page) => void): void {
    const { box } = this;
    const sx1 = Math.min(box.x1 - 1, (pages.x1 - 1) >> SHEET_BITS);
    const sz1 = Math.min(box.z1 - 1, (pages.z1 - 1) >> SHEET_BITS);

    for (let sz = Math.max(box.z0, pages.z0 >> SHEET_BITS); sz <= sz1; sz++) {
      for (let sx = Math.max(box.x0, pages.x0 >> SHEET_BITS); sx <= sx1; sx++) {
        const sheet = this.sheetAt(sx, sz);
        if (sheet === NO_PAGES) continue;

        const part = intersect(
          pages,
          rectAt(sx * SHEET_SIZE, sz * SHEET_SIZE, SHEET_SIZE, SHEET_SIZE),
        );
        for (let pz = part.z0; pz < part.z1; pz++) {
          for (let px = part.x0; px < part.x1; px++) {
            const page = sheet[((pz & SHEET_MASK) << SHEET_BITS) | (px & SHEET_MASK)];
            if (page) visit(page);
          }
        }
      }
    }
  }

  private sheetAt(sx: number, sz: number): Sheet {
    const { x0, z0, x1, z1 } = this.box;
    if (sx < x0 || sx >= x1 || sz < z0 || sz >= z1) return NO_PAGES;
    return this.sheets[(sz - z0) * (x1 - x0) + (sx - x0)];
  }
}

export function isDetailed(page: Readonly<PageChannels>): boolean {
  return CHANNELS.some((channel) => typeof page[channel] !== 'number');
}

function detailOf(page: Page | undefined): number {
  return page && isDetailed(page) ? 1 : 0;
}
