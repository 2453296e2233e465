import type { CommandGroup } from './command.ts';

export const TERRAIN_COMMANDS: CommandGroup = { label: 'Terrain', isMenu: true, entries: [] };
