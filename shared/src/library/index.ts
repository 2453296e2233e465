/** `@terrainy/core`: for Node and browsers alike. Whatever is exported here is kept for ever. */
import { liveWorld } from './live-world.ts';
import { fixedWorld, opened } from './opened.ts';
import type { LiveWorld, ReadOptions, World, ZUp, ZUpPoint } from './types.ts';

export type * from './types.ts';

type Bytes = Uint8Array | ArrayBuffer;

/** An empty Active Worlds terrain, to be fed the nodes that a server sends. */
export function createWorld(): LiveWorld {
  return liveWorld();
}

/** Reads the bytes of any file that Terrainy reads. Only the codec that they need is loaded. */
export function readWorld(bytes: Bytes, options: ReadOptions & ZUp): Promise<World<ZUpPoint>>;
export function readWorld(bytes: Bytes, options?: ReadOptions): Promise<World>;
export async function readWorld(bytes: Bytes, options: ReadOptions = {}): Promise<World<unknown>> {
  const { readBytes } = await import('./read-bytes.ts');
  const { world, notes } = await readBytes(bytes, options);
  return fixedWorld(await opened(world, notes, options));
}
