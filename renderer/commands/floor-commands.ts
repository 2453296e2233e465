import type { CommandGroup } from './command.ts';

export const FLOOR_COMMANDS: CommandGroup = { label: 'Floors', isMenu: true, entries: [] };
