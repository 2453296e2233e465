// npm runs this after an install and before packing, but also for each `npx terrainy` in a clone,
// where a build would add seconds to every command.
import { existsSync } from 'node:fs';
import { build } from './project.js';

if (process.env.npm_command !== 'exec' || !existsSync('dist/cli/terrainy.cjs')) build();
