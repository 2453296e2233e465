/** Changes to the list of materials, and to settings, that reach into every layer. */
import { isScatter } from '../../features/scatter/rule.ts';
import { withMaterialRenamed, withScatters } from '../../features/scatter/scatter-list.ts';
import { cellWord, HOLE, textureOf, turnsOf } from '../../terrain/cell-word.ts';
import { MATERIAL_SLOTS, remapMix, weightOfSlot } from '../../terrain/material-mix.ts';
import { PAGE_AREA, PAGE_SIZE, valueAt, type PageChannels } from '../../terrain/page.ts';
import { allocateChannel } from '../../terrain/page-store.ts';
import { channelsOf, withPages, type Terrain } from '../../terrain/terrain.ts';
import { materialsBroughtBy } from '../../world/adopt-materials.ts';
import {
  checkMaterialName,
  findMaterial,
  materialNamed,
  type Material,
} from '../../world/material.ts';
import { groundBeneath, type AnyOperation, type Layer, type Stack } from '../../world/stack.ts';
import type { World } from '../../world/world.ts';
import { checkUnlocked, liveIn } from './layer-list.ts';
import { liveBehaviourOf } from './live.ts';
import { restack, stackOf, type Restacking } from './restack.ts';
import { pageWith } from './page-values.ts';
import { isSurfaceOperation, materialLaidBy } from './surface-layers.ts';

type Channels = Readonly<PageChannels>;

/** `over` is the page that it was painted on, if it is paint. */
type Rewrite = (page: Channels, over?: Channels) => Channels;

function rewritten(terrain: Terrain, rewrite: Rewrite, over?: Terrain): Terrain {
  const { grid } = terrain;
  const pages = terrain.pages.list().map(({ px, pz, page }) => {
    const beneath = over && channelsOf(grid, over.pages.get(px, pz));
    return { px, pz, page: pageWith(grid, rewrite(page, beneath), page) };
  });
  return withPages(terrain, pages);
}

/** The base and the sculpt layers are rewritten, and the layers that lay materials are redone. */
function rewriteStack({ base, layers }: Stack, rewrite: Rewrite): Stack {
  function updated(layer: Layer, place: number): Layer {
    const { live, effect, output } = layer;
    // Making a terrain endless gives its cells their materials' textures.
    const opens = !output.grid.bounds && groundBeneath({ base, layers }, place).grid.bounds;
    if (live) {
      const { operation } = live;
      const laysAny = materialLaidBy(operation) ?? materialsBroughtBy(operation).at(0);
      return opens || laysAny ? { ...layer, live: { ...live } } : layer;
    }

    const { over, made } = effect;
    return {
      ...layer,
      effect: { over: rewritten(over, rewrite), made: rewritten(made, rewrite, over) },
    };
  }
  return { base: rewritten(base, rewrite), layers: layers.map(updated) };
}

function filled<C extends 'cells' | 'materials'>(channel: C, valueOf: (index: number) => number) {
  const values = allocateChannel(channel);
  for (let index = 0; index < PAGE_AREA; index++) values[index] = valueOf(index);
  return values;
}

/** Cells that have the material's texture, and the material at a corner, get `texture`. */
function retexturing({ slot, texture: old }: Material, texture: number): Rewrite {
  return (page) => {
    const has = (index: number) =>
      index < PAGE_AREA && weightOfSlot(valueAt(page.materials, index), slot) > 0;

    const cells = filled('cells', (index) => {
      const word = valueAt(page.cells, index);
      if (word === HOLE || textureOf(word) !== old) return word;
      const isIts = [0, 1, PAGE_SIZE, PAGE_SIZE + 1].some((step) => has(index + step));
      const turned = cellWord(texture, turnsOf(word));
      return isIts && turned !== HOLE ? turned : word;
    });
    return { ...page, cells };
  };
}

const lays = ({ live }: Layer, { name }: Material) =>
  materialLaidBy(live?.operation)?.toLowerCase() === name.toLowerCase();

function withLaid(layer: Layer, material: string | undefined): Layer {
  if (!layer.live) return layer;
  const operation: AnyOperation & { material?: string } = { ...layer.live.operation, material };
  if (material === undefined) delete operation.material;
  return { ...layer, live: { ...layer.live, operation } };
}

/** A scatter's layer that keeps to the material is applied again, with that called `to`. */
function withKeptTo(layer: Layer, name: string, to = name): Layer {
  const { live } = layer;
  if (!live || !isScatter(live.operation)) return layer;
  const operation = withMaterialRenamed(live.operation, name, to);
  return operation === live.operation ? layer : { ...layer, live: { ...live, operation } };
}

/** An import that brought the material has it as `to`, or with none, no longer. */
function withBrought(layer: Layer, { name }: Material, to?: string): Layer {
  const { live } = layer;
  const brought = materialsBroughtBy(live?.operation);
  const old = findMaterial(brought, name);
  if (!live || !old) return layer;

  const renamed = to === undefined ? [] : [{ ...old, name: to }];
  const materials = brought.flatMap((each) => (each === old ? renamed : [each]));
  const operation = { ...live.operation, materials };
  return { ...layer, live: { ...live, operation } };
}

export function renameMaterial(world: World, name: string, to: string, work: Restacking): World {
  const old = materialNamed(world.materials, name);
  if (old.name === to) return world;
  checkMaterialName(
    world.materials.filter((each) => each !== old),
    to,
  );

  const materials = world.materials.map((each) => (each === old ? { ...old, name: to } : each));
  const { base, layers } = stackOf(world);
  const plan = {
    base,
    layers: layers.map((layer) =>
      lays(layer, old)
        ? withLaid(layer, to)
        : withBrought(withKeptTo(layer, old.name, to), old, to),
    ),
  };
  const scatters = world.scatters.map((scatter) => {
    const rule = withMaterialRenamed(scatter.rule, old.name, to);
    return rule === scatter.rule ? scatter : { ...scatter, rule };
  });
  return restack(withScatters({ ...world, materials }, scatters), plan, work);
}

/**
 * Its rules go with it, paint of it is taken off, and paths stop laying it. Ground that has it for
 * good gets the first material. If it was the first, the second takes its place.
 */
export function removeMaterial(world: World, name: string, work: Restacking): World {
  const old = materialNamed(world.materials, name);
  const others = world.materials.filter((each) => each !== old);
  const ground = others.at(0);
  const materials = others.map((each) => (each === ground ? { ...each, slot: 0 } : each));
  const slots = Array.from({ length: MATERIAL_SLOTS }, (_, slot) =>
    slot === old.slot || slot === ground?.slot ? 0 : slot,
  );

  const isOpen = !world.terrain.grid.bounds;
  const retexture = isOpen && ground ? retexturing(old, ground.texture) : undefined;

  const rewrite: Rewrite = (page, over = page) => {
    const unpaint = <C extends 'cells' | 'materials'>(channel: C) =>
      filled(channel, (index) => {
        const [before, after] = [over, page].map((each) =>
          weightOfSlot(valueAt(each.materials, index), old.slot),
        );
        return valueAt((after > before ? over : page)[channel], index);
      });
    const unpainted =
      over === page
        ? page
        : { ...page, materials: unpaint('materials'), ...(isOpen && { cells: unpaint('cells') }) };

    const mixes = unpainted.materials;
    const remapped =
      typeof mixes === 'number'
        ? remapMix(mixes, slots)
        : filled('materials', (index) => remapMix(mixes[index], slots));
    return { ...(retexture?.(unpainted) ?? unpainted), materials: remapped };
  };

  const { base, layers } = stackOf(world);
  const staying = layers.flatMap((layer) => {
    if (!layer.live || !lays(layer, old)) return [withBrought(withKeptTo(layer, old.name), old)];
    checkUnlocked(layer);
    return isSurfaceOperation(work.catalog, layer.live.operation)
      ? []
      : [withLaid(layer, undefined)];
  });
  return restack({ ...world, materials }, rewriteStack({ base, layers: staying }, rewrite), work);
}

/** After any step: cells follow their materials' numbers, and rules the sea. */
export function followChanges(before: World, world: World, work: Restacking): World {
  let plan = stackOf(world);
  const unchanged = plan;

  for (const old of world.terrain.grid.bounds ? [] : before.materials) {
    const texture = world.materials.find(({ slot }) => slot === old.slot)?.texture ?? old.texture;
    if (texture !== old.texture) plan = rewriteStack(plan, retexturing(old, texture));
  }

  const layers = plan.layers.map((layer) => {
    const { live } = layer;
    if (!live || !liveBehaviourOf(work.catalog, live.operation).readsSettings?.(live.operation))
      return layer;

    const { settings } = liveIn(world, live.operation);
    const isSame = JSON.stringify(settings) === JSON.stringify({ ...settings, ...live.settings });
    return isSame ? layer : { ...layer, live: { ...live, settings } };
  });
  const isAsBefore = plan === unchanged && layers.every((layer, at) => layer === plan.layers[at]);
  return isAsBefore ? world : restack(world, { ...plan, layers }, work);
}
