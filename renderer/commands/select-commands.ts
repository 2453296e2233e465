import type { CommandGroup } from './command.ts';

export const SELECT_COMMANDS: CommandGroup = { label: 'Select', isMenu: true, entries: [] };
