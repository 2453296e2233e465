import { TerrainEdit } from '../edit/terrain-edit.ts';
import type { Block } from '../terrain/block.ts';
import type { BoundedGrid } from '../terrain/grid.ts';
import { PAGE_AREA, PAGE_SIZE, pageOf, pageRect, withinPage } from '../terrain/page.ts';
import type { PageTable } from '../terrain/page-table.ts';
import { emptyTerrain } from '../terrain/terrain.ts';

const NEIGHBOURS = [-1, 0, 1].flatMap((dx) =>
  [-1, 0, 1].flatMap((dz) => (dx || dz ? [[dx, dz]] : [])),
);

const pageKey = (cx: number, cz: number) => pageOf(cz) * 2048 + pageOf(cx);
const withinBlock = (cx: number, cz: number) => withinPage(cz) * PAGE_SIZE + withinPage(cx);

class Storey {
  readonly blocks = new Map<number, Block>();
  hasCell = false;

  at(cx: number, cz: number): number {
    return this.blocks.get(pageKey(cx, cz))?.values[withinBlock(cx, cz)] ?? NaN;
  }

  set(cx: number, cz: number, height: number): void {
    const block = this.blocks.get(pageKey(cx, cz)) ?? {
      rect: pageRect(pageOf(cx), pageOf(cz)),
      values: new Float32Array(PAGE_AREA).fill(NaN),
    };
    this.blocks.set(pageKey(cx, cz), block);
    block.values[withinBlock(cx, cz)] = height;

    this.hasCell ||= !Number.isNaN(
      this.at(cx - 1, cz) + this.at(cx, cz - 1) + this.at(cx - 1, cz - 1),
    );
  }
}

/**
 * Sorts floors into layers, corner by corner from the south-east. A floor joins neighbours that one
 * could walk to and no others, so that a cell never makes a ramp from one storey to another.
 */
export class Storeys {
  private readonly storeys: Storey[] = [];

  constructor(
    private readonly grid: BoundedGrid,
    private readonly step: number,
    private readonly steepestGradient: number,
  ) {}

  add(cx: number, cz: number, height: number): void {
    const misfits = this.storeys.map((storey) => this.misfit(storey, cx, cz, height));
    const least = Math.min(...misfits);

    const place = least < Infinity ? misfits.indexOf(least) : this.storeys.push(new Storey()) - 1;
    this.storeys[place].set(cx, cz, height);
  }

  /** Leaves out storeys whose corners make no cell, as nobody could stand on them. */
  finish(): PageTable[] {
    return this.storeys
      .filter(({ hasCell }) => hasCell)
      .map(({ blocks }) => {
        const edit = new TerrainEdit(emptyTerrain(this.grid));
        for (const block of blocks.values()) edit.write('heights', block);
        return edit.commit().pages;
      });
  }

  /** The least rise to a neighbour: huge where there is none, and Infinity if the floor cannot go here. */
  private misfit(storey: Storey, cx: number, cz: number, height: number): number {
    if (!Number.isNaN(storey.at(cx, cz))) return Infinity;

    let least = Number.MAX_VALUE;
    for (const [dx, dz] of NEIGHBOURS) {
      const rise = Math.abs(storey.at(cx + dx, cz + dz) - height);
      const distance = Math.hypot(dx * this.grid.cellWidth, dz * this.grid.cellLength);
      if (rise > this.step + distance * this.steepestGradient) return Infinity;
      if (rise < least) least = rise;
    }
    return least;
  }
}
