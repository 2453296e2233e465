import { rectAt } from '#core/base/space/rect.ts';
import { packWater } from '#core/terrain/water-level.ts';
import { PATTERNS, standardMaterial } from '#core/world/material.ts';
import { makeWorld } from '#core/world/world.ts';
import { edited, rowsOf, terrainOf } from './plain-terrain.js';
import { packMix } from './pack-mix.js';

/** The list's order is not its slots' order. */
const SLOTS = [0, 9, 2, 31, 1, 17];

export const MATERIALS = SLOTS.map((slot, at) => ({ ...standardMaterial(PATTERNS[at]), slot }));

const filled = (Type, { x0, z0, x1, z1 }, valueAt) =>
  Type.from(rowsOf(x1 - x0, z1 - z0, (column, row) => valueAt(x0 + column, z0 + row)).flat());

/** Three materials that differ from each neighbour's, with no symmetry. */
function mixAt(cx, cz) {
  const weights = new Float64Array(32);
  const pick = (number) => SLOTS[Math.abs(number) % SLOTS.length];
  weights[pick(cx + 2 * cz)] += 5 + (cx & 7);
  weights[pick(cx * cz + 1)] += cz & 3;
  weights[pick(3 * cx - cz)] += (cx + cz) & 1;
  return packMix(weights);
}

/** The world with materials on some corners, and with `levelAt` as its water there; NaN is none. */
export function dressed(world, rect, levelAt) {
  const terrain = edited(world.terrain, (edit) => {
    const water = filled(Float32Array, rect, (cx, cz) => packWater(levelAt(cx, cz)));
    edit.write('materials', { rect, values: filled(Uint32Array, rect, mixAt) });
    edit.write('water', { rect, values: water });
  });
  return { ...world, terrain, materials: MATERIALS };
}

/**
 * 42 × 30 corners across a page's border, on oblong cells. A pyramid of a pit, 1 m deep for each cell
 * from corner (60, 20), holds a lake that is 3.5 m deep.
 */
export function lakeWorld(settings = {}, grid = { cellWidth: 200, cellLength: 300 }) {
  const rect = rectAt(45, 7, 42, 30);
  const away = (cx, cz) => Math.abs(cx - 60) + Math.abs(cz - 20);
  const rows = rowsOf(42, 30, (column, row) => 1000 + 100 * away(45 + column, 7 + row));
  const world = makeWorld(terrainOf(rows, { x0: 45, z0: 7, ...grid }), settings);
  return dressed(world, rect, (cx, cz) => (away(cx, cz) < 7 ? 1350 : NaN));
}
