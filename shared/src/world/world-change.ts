/** What another thread made of a world, without the parts that both threads already have. */
import { CHANNELS, pageKey, type Channel, type Page } from '../terrain/page.ts';
import { PageTable } from '../terrain/page-table.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { World } from './world.ts';
import { packWorld, unpackWorld, type PackedWorld } from './world-transfer.ts';

export interface WorldChange {
  /** Its terrain holds only the new pages, with 0 for each channel that they kept. */
  readonly packed: PackedWorld;
  readonly changedParts: readonly (keyof World)[];
  readonly keptGrid: boolean;
  /** By `pageKey`: the channels that a new page kept, or null for a page that is gone. */
  readonly keptChannels: ReadonlyMap<number, readonly Channel[] | null>;
}

function withChannels(page: Page, channels: readonly Channel[], from?: Page): Page {
  const pick = <C extends Channel>(channel: C) =>
    channels.includes(channel) ? (from?.[channel] ?? 0) : page[channel];
  const { min, max, gaps, holes } = page;
  const [heights, cells, colours] = [pick('heights'), pick('cells'), pick('colours')];
  return { heights, cells, colours, min, max, gaps, holes };
}

export function packChange(before: World, after: World): WorldChange {
  const keptChannels = new Map<number, Channel[] | null>();

  const pages = after.terrain.pages.changesFrom(before.terrain.pages).flatMap((change) => {
    const { px, pz, after: page } = change;
    const kept = CHANNELS.filter((channel) => page?.[channel] === change.before?.[channel]);
    keptChannels.set(pageKey(px, pz), page ? kept : null);
    return page ? [{ px, pz, page: withChannels(page, kept) }] : [];
  });

  const { grid } = after.terrain;
  const objects = after.objects === before.objects ? null : after.objects;
  const parts = Object.keys(after) as (keyof World)[];
  return {
    packed: packWorld({ ...after, terrain: { grid, pages: PageTable.empty.with(pages) }, objects }),
    changedParts: parts.filter((part) => after[part] !== before[part]),
    keptGrid: grid === before.terrain.grid,
    keptChannels,
  };
}

/** The changed world. Every part, page and channel that did not change is `before`'s own. */
export function applyChange(before: World, change: WorldChange): World {
  if (change.changedParts.length === 0) return before;

  const sent = unpackWorld(change.packed);
  const after = { ...sent, terrain: joinTerrain(before.terrain, sent.terrain, change) };
  const parts = change.changedParts.map((part) => [part, after[part]] as const);
  return { ...before, ...Object.fromEntries(parts) };
}

function joinTerrain(before: Terrain, sent: Terrain, change: WorldChange): Terrain {
  const { keptChannels, keptGrid } = change;
  const staying = [...keptChannels.values()].includes(null)
    ? PageTable.empty.with(
        before.pages.list().filter(({ px, pz }) => !keptChannels.has(pageKey(px, pz))),
      )
    : before.pages;

  const pages = sent.pages.list().map(({ px, pz, page }) => {
    const kept = keptChannels.get(pageKey(px, pz)) ?? [];
    return { px, pz, page: withChannels(page, kept, before.pages.get(px, pz)) };
  });
  return { grid: keptGrid ? before.grid : sent.grid, pages: staying.with(pages) };
}
