import type { Command } from 'commander';

export function declareEdit(program: Command): void {
  void program;
}
