import type { Grid } from '../terrain/grid.ts';
import { PageTable } from '../terrain/page-table.ts';
import { packPages, unpackPages, type PackedPages } from '../terrain/page-transfer.ts';
import type { Settings, World } from './world.ts';

/** A world in a form that survives postMessage. */
export interface PackedWorld {
  readonly grid: Grid;
  readonly pages: PackedPages;
  readonly settings: Settings;
}

export function packWorld({ terrain, settings }: World): PackedWorld {
  return { grid: terrain.grid, pages: packPages(terrain.pages.list()), settings };
}

export function unpackWorld({ grid, pages, settings }: PackedWorld): World {
  return { terrain: { grid, pages: PageTable.empty.with(unpackPages(pages)) }, settings };
}
