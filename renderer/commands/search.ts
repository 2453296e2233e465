import { COMMAND_GROUPS } from './command-table.ts';
import { commandsOf, isEnabled, labelOf } from './command.ts';

/** The enabled commands that have every word of a query. Those that begin with it come first. */
export function searchCommands(query: string) {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);

  const found = COMMAND_GROUPS.flatMap((group) =>
    commandsOf(group).map((command) => ({ command, group: group.label })),
  ).filter(({ command, group }) => {
    const text = `${labelOf(command)} ${group}`.toLowerCase();
    return isEnabled(command) && words.every((word) => text.includes(word));
  });

  const begins = (label: string) => Number(label.toLowerCase().startsWith(wanted));
  return found.sort((a, b) => begins(b.command.label) - begins(a.command.label));
}
