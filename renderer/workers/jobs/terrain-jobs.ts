import { applyOperation, type Operation } from '#core/edit/operation.ts';
import type { Progress } from '#core/formats/codec.ts';
import { islandWorld } from '#core/generate/island.ts';
import { packChange } from '#core/world/world-change.ts';
import { packWorld, unpackWorld, type PackedWorld } from '#core/world/world-transfer.ts';

export const TERRAIN_JOBS = {
  island: (seed: number | undefined) => packWorld(islandWorld(seed)),

  operation(input: { world: PackedWorld; operation: Operation }, progress: Progress) {
    const world = unpackWorld(input.world);
    return packChange(world, applyOperation(world, input.operation, progress));
  },
};
