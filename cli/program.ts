import { Command } from 'commander';
import { version } from '../package.json';
import { declareBake } from './declarations/bake.ts';
import { declareBots } from './declarations/bots.ts';
import { declareConvert } from './declarations/convert.ts';
import { declareDiff } from './declarations/diff.ts';
import { declareEdit } from './declarations/edit.ts';
import { declareGenerate } from './declarations/generate.ts';
import { declareObjects } from './declarations/objects.ts';
import { declareOpen } from './declarations/open.ts';
import { declareQueries } from './declarations/queries.ts';
import { declareRoute } from './declarations/route.ts';

const DECLARATIONS = [
  declareOpen,
  declareQueries,
  declareRoute,
  declareBots,
  declareConvert,
  declareDiff,
  declareGenerate,
  declareEdit,
  declareBake,
  declareObjects,
];

/** Declares the commands up to the one that is wanted, or all. Each one's code loads when it runs. */
export function buildProgram(wanted?: string): Command {
  const program = new Command('terrainy')
    .description('Edit, query and convert terrains. +x is west, +z is north and y is up.')
    .version(version)
    .configureHelp({ minWidthToWrap: 20 })
    .exitOverride();

  for (const declare of DECLARATIONS) {
    declare(program);
    if (program.commands.some((command) => command.name() === wanted)) break;
  }
  return program;
}
