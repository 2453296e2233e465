import type { Command } from 'commander';

export function declareGenerate(program: Command): void {
  void program;
}
