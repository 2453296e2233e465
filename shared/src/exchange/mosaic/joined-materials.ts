/** The one list of materials that tiles with lists of their own come to share. */
import { unlessRefused } from '../../base/errors.ts';
import { remapMix } from '../../terrain/material-mix.ts';
import { measuredPage } from '../../terrain/page.ts';
import { withPages, type Terrain } from '../../terrain/terrain.ts';
import {
  materialsOn,
  slotsByName,
  withMaterials,
  withMaterialsOnGround,
} from '../../world/adopt-materials.ts';
import { NO_MATERIALS, type Materials } from '../../world/material.ts';
import type { World } from '../../world/world.ts';
import type { Tile } from './tile.ts';

export class JoinedMaterials {
  list: Materials;

  /** It has all of the tiles' if they fit, and otherwise gains those that lie on the ground. */
  constructor(tiles: readonly Tile[]) {
    const lists = tiles.map(({ head }) => head.materials);
    const adding = lists.some(({ length }) => length === 0) ? withMaterialsOnGround : withMaterials;
    const all = unlessRefused(() => lists.reduce(adding, NO_MATERIALS));
    this.list = all ?? adding(NO_MATERIALS, lists.flat().slice(0, 1));
  }

  /** A tile's ground, with its mixes in this list's slots. */
  adopt({ terrain, materials }: World): Terrain {
    const used = materialsOn(terrain, materials);
    this.list = withMaterials(this.list, used);
    const slots = slotsByName(used, this.list);
    if (used.every(({ slot }) => slots[slot] === slot)) return terrain;

    const remapped = (mix: number) => remapMix(mix, slots);
    const pages = terrain.pages.list().map(({ px, pz, page }) => {
      const mixes = page.materials;
      const materials = typeof mixes === 'number' ? remapped(mixes) : mixes.map(remapped);
      return { px, pz, page: measuredPage({ ...page, materials }, page) };
    });
    return withPages(terrain, pages);
  }
}
