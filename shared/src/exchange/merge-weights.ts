/** How much a merge's source counts at a point, from 0 to 1. */
import type { Blend } from '../terrain/resample/place-options.ts';
import type { PlacedTerrain } from '../terrain/resample/placed-terrain.ts';

/** 0 at the source's edge, easing to 1 a feather's width inside it. */
export function featherAt(placed: PlacedTerrain, feather: number, x: number, z: number): number {
  const inset = placed.insetAt(x, z);
  if (inset >= feather) return 1;
  if (inset <= 0) return 0;

  const share = inset / feather;
  return share * share * (3 - 2 * share);
}

/** How far ground that was at `present` becomes the source's, and so takes what lies on that. */
export function shareAt(
  placed: PlacedTerrain,
  { merge, feather }: Blend,
  x: number,
  z: number,
  present: number,
): number {
  const incoming = placed.heightAt(x, z);
  if (Number.isNaN(incoming)) return 0;
  if (Number.isNaN(present)) return merge === 'add' ? 0 : 1;

  const loses = merge === 'higher' ? incoming <= present : merge === 'lower' && incoming >= present;
  return loses ? 0 : featherAt(placed, feather, x, z);
}
