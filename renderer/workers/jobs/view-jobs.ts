import type { Progress } from '#core/formats/codec.ts';
import { statisticsOf } from '#core/measure/statistics.ts';
import {
  unpackTerrain,
  unpackWorld,
  type PackedTerrain,
  type PackedWorld,
} from '#core/world/world-transfer.ts';

export const VIEW_JOBS = {
  statistics: (
    { world, saved }: { world: PackedWorld; saved: PackedTerrain },
    progress: Progress,
  ) => statisticsOf(unpackWorld(world), unpackTerrain(saved), progress),
};
