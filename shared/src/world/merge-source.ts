import type { Grid } from '../terrain/grid.ts';
import { makePage, type PageChannels } from '../terrain/page.ts';
import type { Placement } from '../terrain/resample/place-options.ts';
import { PlacedTerrain } from '../terrain/resample/placed-terrain.ts';
import { emptyTerrain, type Terrain } from '../terrain/terrain.ts';

/** The incoming terrain, as a merge's step holds it. */
interface Source {
  readonly grid: Grid;
  readonly pages: readonly (Pick<PageChannels, 'heights' | 'cells'> &
    Partial<PageChannels> & {
      readonly px: number;
      readonly pz: number;
    })[];
}

export interface PlacedSource {
  readonly source: Source;
  readonly placement: Placement;
}

/** Making pages measures their heights, which a drag must not do again on every frame. */
const terrains = new WeakMap<Source, Terrain>();

function terrainOf({ grid, pages }: Source): Terrain {
  const empty = emptyTerrain(grid);
  const placed = pages.map(({ px, pz, ...channels }) => ({ px, pz, page: makePage(channels) }));
  return { ...empty, pages: empty.pages.with(placed) };
}

export function placedBy({ source, placement }: PlacedSource) {
  const terrain = terrains.get(source) ?? terrainOf(source);
  terrains.set(source, terrain);
  return new PlacedTerrain(terrain, placement);
}
