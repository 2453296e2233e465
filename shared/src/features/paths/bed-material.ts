import { EMPTY_RECT, union, type Rect } from '../../base/space/rect.ts';
import { forEachPagePart } from '../../terrain/block.ts';
import { pureMix } from '../../terrain/material-mix.ts';
import { pageKey } from '../../terrain/page.ts';
import type { TerrainEdit } from '../../terrain/terrain-edit.ts';
import { layMixes } from '../../world/lay-material.ts';
import { materialNamed } from '../../world/material.ts';
import type { World } from '../../world/world.ts';
import { bridgedCorners } from './crossings.ts';
import { cornersAlong } from './lay-path.ts';
import type { Path } from './path.ts';
import { coverOfPaths } from './path-distance.ts';

/** `world` must list the path's material, if it has one. */
export function layBedMaterial({ materials }: World, edit: TerrainEdit, path: Path): void {
  if (path.material === undefined) return;
  const mix = pureMix(materialNamed(materials, path.material).slot);

  // The rectangles overlap, and a soft edge must be laid only once.
  const parts = new Map<number, Rect>();
  for (const rect of cornersAlong(edit.grid, path)) {
    forEachPagePart(rect, (px, pz, part) =>
      parts.set(pageKey(px, pz), union(parts.get(pageKey(px, pz)) ?? EMPTY_RECT, part)),
    );
  }
  const cover = (corners: Rect) => {
    const bridged = bridgedCorners(edit.base, path, corners);
    return coverOfPaths(edit.grid, [path], corners).map((share, at) => (bridged[at] ? 0 : share));
  };
  for (const part of parts.values()) layMixes(edit, materials, mix, part, cover);
}
