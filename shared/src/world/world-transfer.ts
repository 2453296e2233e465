import type { Grid } from '../terrain/grid.ts';
import { PageTable } from '../terrain/page-table.ts';
import { packPages, unpackPages, type PackedPages } from '../terrain/page-transfer.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { Settings, World } from './world.ts';

export interface PackedTerrain {
  readonly grid: Grid;
  readonly pages: PackedPages;
}

/** A world in a form that survives postMessage. */
export interface PackedWorld extends PackedTerrain {
  readonly settings: Settings;
  readonly selection: { readonly weights: PackedTerrain; readonly inverted: boolean } | null;
}

export function packTerrain({ grid, pages }: Terrain): PackedTerrain {
  return { grid, pages: packPages(pages.list()) };
}

export function unpackTerrain({ grid, pages }: PackedTerrain): Terrain {
  return { grid, pages: PageTable.empty.with(unpackPages(pages)) };
}

export function packWorld({ terrain, settings, selection }: World): PackedWorld {
  return {
    ...packTerrain(terrain),
    settings,
    selection: selection && { ...selection, weights: packTerrain(selection.weights) },
  };
}

export function unpackWorld({ settings, selection, ...terrain }: PackedWorld): World {
  return {
    terrain: unpackTerrain(terrain),
    settings,
    selection: selection && { ...selection, weights: unpackTerrain(selection.weights) },
  };
}
