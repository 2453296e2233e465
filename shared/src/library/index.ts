/** `@terrainy/core`: for Node and browsers alike. Whatever is exported here is kept for ever. */
import { liveWorld } from './live-world.ts';
import { fixedWorld } from './queries.ts';
import type { LiveWorld, ReadOptions, World } from './types.ts';

export type * from './types.ts';

/** An empty Active Worlds terrain, to be fed the nodes that a server sends. */
export function createWorld(): LiveWorld {
  return liveWorld();
}

/** Reads the bytes of any file that Terrainy reads. Only the codec that they need is loaded. */
export async function readWorld(
  bytes: Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<World> {
  const { readBytes } = await import('./read-bytes.ts');
  const { world, notes } = await readBytes(bytes, options);
  return fixedWorld(world, notes);
}
