import type { Flags } from '../flags.ts';
import { loadWorld } from '../load-world.ts';
import { prepareOutput } from '../write-output.ts';

export async function convert(input: string, path: string, flags: Flags): Promise<void> {
  const write = prepareOutput(path, flags);
  const { world } = await loadWorld(input, flags);
  await write(world);
}
