import { DataArrayTexture, FloatType } from 'three';
import { NODE_CORNERS } from './node.ts';
import { PLANES, TILE_FLOATS } from './texels.ts';
import type { Tile } from './tile.ts';

/** The tiles that are on the GPU, a layer each. The least recently drawn makes room. */
export class Atlas {
  readonly texture: DataArrayTexture;
  private readonly texels: Float32Array;
  /** Least recently used first. */
  private readonly layers = new Map<Tile, number>();
  private readonly stamps: (object | undefined)[] = [];

  /** `capacity` must be at least the number of tiles in one frame. */
  constructor(private readonly capacity: number) {
    this.texels = new Float32Array(capacity * TILE_FLOATS);
    this.texture = new DataArrayTexture(this.texels, NODE_CORNERS, NODE_CORNERS * PLANES, capacity);
    this.texture.type = FloatType;
    // With no layer named, three would upload them all.
    this.texture.addLayerUpdate(0);
    this.texture.needsUpdate = true;
  }

  /** Calls `write` to fill a layer if the tile has none yet, or had another `stamp` last time. */
  layerOf(tile: Tile, write: (texels: Float32Array) => void, stamp?: object): number {
    const known = this.layers.get(tile);
    const layer = known ?? this.freeLayer();
    if (known === undefined || this.stamps[layer] !== stamp) {
      write(this.texels.subarray(layer * TILE_FLOATS, (layer + 1) * TILE_FLOATS));
      this.stamps[layer] = stamp;
      this.texture.addLayerUpdate(layer);
      this.texture.needsUpdate = true;
    }

    this.layers.delete(tile);
    this.layers.set(tile, layer);
    return layer;
  }

  /** Forgets every tile, so that each is written again. */
  clear(): void {
    this.layers.clear();
  }

  private freeLayer(): number {
    if (this.layers.size < this.capacity) return this.layers.size;

    const [[oldest, layer]] = this.layers;
    this.layers.delete(oldest);
    return layer;
  }
}
