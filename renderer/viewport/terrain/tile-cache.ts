import { intersect, isEmpty } from '#core/space/rect.ts';
import { changedRects } from '#core/terrain/changes.ts';
import type { Terrain } from '#core/terrain/terrain.ts';
import { keyOf, type Node } from './node.ts';
import { makeTile, reachOf, type Tile } from './tile.ts';

/** About 5 KB each. */
const MOST_TILES = 6000;

/** Tiles are made when first asked for, and last until an edit reaches them. */
export class TileCache {
  private readonly tiles = new Map<number, Tile>();
  private companions: readonly Terrain[] = [];

  constructor(public terrain: Terrain) {}

  /** Moves on to another revision, or another terrain. See `makeTile` for companions. */
  follow(terrain: Terrain, companions: readonly Terrain[] = []): void {
    const before = [this.terrain, ...this.companions];
    const after = [terrain, ...companions];
    this.terrain = terrain;
    this.companions = companions;
    if (before.length !== after.length) return this.tiles.clear();

    const changes = after.flatMap((now, index) =>
      now === before[index] ? [] : changedRects(before[index], now),
    );
    if (changes.length === 0) return;

    for (const [key, tile] of this.tiles) {
      const reach = reachOf(tile);
      if (changes.some((rect) => !isEmpty(intersect(rect, reach)))) this.tiles.delete(key);
    }
  }

  get(node: Node): Tile {
    const key = keyOf(node);
    const tile = this.tiles.get(key) ?? makeTile(this.terrain, node, this.companions);

    // A Map keeps the order of insertion, so its first key is the least recently used.
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    if (this.tiles.size > MOST_TILES) this.tiles.delete(this.tiles.keys().next().value ?? key);
    return tile;
  }
}
