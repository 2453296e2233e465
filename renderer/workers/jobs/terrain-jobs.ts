import { islandWorld } from '#core/generate/island.ts';
import { packWorld } from '#core/world/world-transfer.ts';

export const TERRAIN_JOBS = {
  island: (seed: number | undefined) => packWorld(islandWorld(seed)),
};
