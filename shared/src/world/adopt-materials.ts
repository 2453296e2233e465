/** Materials that come from another world, which go by name. */
import { InputError, quote } from '../base/errors.ts';
import { remembered } from '../base/remembered.ts';
import { MATERIAL_SLOTS, MIX_PARTS, slotOfPart } from '../terrain/material-mix.ts';
import type { Terrain } from '../terrain/terrain.ts';
import {
  findMaterial,
  standardMaterial,
  withNewMaterial,
  type Material,
  type Materials,
} from './material.ts';
import type { AnyOperation } from './stack.ts';

/** A bit for slot 0, and for each that these mixes hold. */
function slotsIn(mixes: readonly (Uint32Array | number)[]): number {
  let used = 1;
  for (const run of mixes) {
    for (const mix of typeof run === 'number' ? [run] : run) {
      for (let part = 0; part < MIX_PARTS; part++) used |= 1 << slotOfPart(mix, part);
    }
  }
  return used;
}

/** Remembered, since Import asks again on every frame of a drag. */
const slotsOn = remembered(({ pages }: Terrain) =>
  slotsIn(pages.list().map(({ page }) => page.materials)),
);

const inSlots = (materials: Materials, slots: number) =>
  materials.filter(({ slot }) => slots & (1 << slot));

/** The first, and those that any of these mixes hold. */
export const materialsIn = (mixes: Uint32Array, materials: Materials) =>
  inSlots(materials, slotsIn([mixes]));

/** The first, and those that lie anywhere on the terrain. */
export const materialsOn = (terrain: Terrain, materials: Materials) =>
  inSlots(materials, slotsOn(terrain));

/** The list with those of `incoming` that it lacks. Refuses more than it has room for. */
export function withMaterials(own: Materials, incoming: Materials): Materials {
  const added = incoming.filter(({ name }) => !findMaterial(own, name));
  const excess = own.length + added.length - MATERIAL_SLOTS;
  if (excess <= 0) return added.reduce<Materials>(withNewMaterial, own);

  const names = added.map(({ name }) => quote(name)).join(', ');
  throw new InputError(
    `with ${names} there would be ${MATERIAL_SLOTS + excess} materials, and a world has at most ` +
      `${MATERIAL_SLOTS}: remove ${excess}, or give those that are alike one name`,
  );
}

/** The same for a world with ground of its own, which is grass if it had no material. */
export function withMaterialsOnGround(own: Materials, incoming: Materials): Materials {
  if (own.length > 0 || incoming.length === 0) return withMaterials(own, incoming);

  const grass = findMaterial(incoming, 'grass') ?? standardMaterial('grass');
  return withMaterials(withNewMaterial(own, grass), incoming);
}

/** For each slot of `incoming`, its namesake's in `materials`. One with none gets the first. */
export function slotsByName(incoming: readonly Pick<Material, 'name' | 'slot'>[], own: Materials) {
  const slots = new Array<number>(MATERIAL_SLOTS).fill(0);
  for (const { name, slot } of incoming) slots[slot] = findMaterial(own, name)?.slot ?? 0;
  return slots;
}

/** An operation that brings another world's materials lists them in its field `materials`. */
export const materialsBroughtBy = (operation?: AnyOperation & { materials?: Materials }) =>
  operation?.materials ?? [];
