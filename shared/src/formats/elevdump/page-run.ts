import type { TerrainEdit } from '../../edit/terrain-edit.ts';
import type { Block } from '../../terrain/block.ts';
import { pageRect } from '../../terrain/page.ts';

/** Fewer nodes than this cost less to write one by one than a page costs to copy out and back. */
const LEAST_RUN = 8;

export interface HeldPage {
  readonly cells: Block<'cells'>;
  readonly heights: Block;
}

/** A dump gives a page's nodes one after another. This gathers them, and writes the page once. */
export class PageRun {
  private px = 0;
  private pz = 0;
  private nodes = 0;
  private held: HeldPage | undefined;

  constructor(private readonly edit: TerrainEdit) {}

  /** Counts a node of this page. Once it gives the page, write there and not to the edit. */
  add(px: number, pz: number): HeldPage | undefined {
    if (px !== this.px || pz !== this.pz) {
      this.end();
      this.px = px;
      this.pz = pz;
    }
    if (++this.nodes === LEAST_RUN) {
      const { edit } = this;
      const rect = pageRect(px, pz);
      this.held = { cells: edit.read('cells', rect), heights: edit.read('heights', rect) };
    }
    return this.held;
  }

  end(): void {
    if (this.held) {
      this.edit.write('cells', this.held.cells);
      this.edit.write('heights', this.held.heights);
    }
    this.held = undefined;
    this.nodes = 0;
  }
}
