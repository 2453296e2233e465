import { placed } from '../../errors.ts';
import { withSettings } from '../../world/world.ts';
import { unpacked } from '../bytes/unpacked.ts';
import type { AddCompanion } from '../companions.ts';
import { checkAtdumpSize, readAtdump } from './atdump.ts';

export const add: AddCompanion = async (world, name, { open, note }) => {
  const file = open(name);

  try {
    const source = await unpacked(file);
    checkAtdumpSize(source.size);

    const { settings, notes } = readAtdump(source.read(0, source.size));
    for (const sentence of notes) note(`${name}: ${sentence}`);
    return withSettings(world, settings);
  } catch (error) {
    throw placed(name, error);
  }
};
