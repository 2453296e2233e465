import type { NamedOperation } from '#core/edit/operation.ts';
import { readRecipe, writeRecipe } from '#core/edit/recipe/recipe-file.ts';
import type { Progress } from '#core/formats/codec.ts';
import { planSelectionDump } from '#core/select/selection-dump.ts';
import { unpackWorld, type PackedWorld } from '#core/world/world-transfer.ts';
import type { NamedBlob } from '../../host/host.ts';

export const SELECT_JOBS = {
  writeRecipe: (steps: readonly NamedOperation[]) => new Blob([writeRecipe(steps)]),

  readRecipe: async ({ name, blob }: NamedBlob) =>
    readRecipe(name, new Uint8Array(await blob.arrayBuffer())),

  dumpSelection({ world, name }: { world: PackedWorld; name: string }, progress: Progress) {
    const { files, report } = planSelectionDump(unpackWorld(world), name);
    const parts = Array.from(files[0].chunks(progress), (part) => new Blob([new Uint8Array(part)]));
    return { blob: new Blob(parts), report };
  },
};
