import type { Command } from 'commander';

export function declareDiff(program: Command): void {
  void program;
}
