import type { Point } from '../space/vector.ts';
import { withSettings, type Settings, type World } from '../world/world.ts';
import { changeCorners, type Corner } from './corners.ts';
import { applyDab, type StrokeStyle } from './stroke.ts';
import { TerrainEdit } from './terrain-edit.ts';

/** One undo step as plain data. Applied to the same world, it gives the same bytes. */
export type Operation =
  | { readonly kind: 'stroke'; readonly style: StrokeStyle; readonly dabs: readonly Point[] }
  | { readonly kind: 'move-corners'; readonly corners: readonly Corner[]; readonly by: number }
  | { readonly kind: 'set-corners'; readonly corners: readonly Corner[]; readonly height: number }
  | { readonly kind: 'settings'; readonly settings: Partial<Settings> };

/** The next revision, or `world` itself when the terrain came out the same. */
export function applyOperation(world: World, operation: Operation): World {
  if (operation.kind === 'settings') return withSettings(world, operation.settings);

  const edit = new TerrainEdit(world.terrain);
  switch (operation.kind) {
    case 'stroke':
      for (const dab of operation.dabs) applyDab(edit, operation.style, dab);
      break;
    case 'move-corners':
      changeCorners(edit, operation.corners, (height) => height + operation.by);
      break;
    case 'set-corners':
      changeCorners(edit, operation.corners, () => operation.height);
      break;
  }
  return commitEdit(world, edit);
}

export function commitEdit(world: World, edit: TerrainEdit): World {
  const terrain = edit.commit();
  return terrain === world.terrain ? world : { ...world, terrain };
}
