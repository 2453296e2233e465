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

/** Declares every command. Each one's code is loaded only when it runs. */
export function buildProgram(): Command {
  const program = new Command('terrainy')
    .description('Edit, query and convert terrains. +x is west, +z is north and y is up.')
    .version(version)
    .configureHelp({ minWidthToWrap: 20 })
    .exitOverride();

  declareOpen(program);
  declareQueries(program);
  declareRoute(program);
  declareBots(program);
  declareConvert(program);
  declareDiff(program);
  declareGenerate(program);
  declareEdit(program);
  declareBake(program);
  declareObjects(program);
  return program;
}
