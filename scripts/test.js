// Installs, builds and runs the tests. Its arguments are Vitest's.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { installIfNeeded } from './install.js';
import { build, ROOT, run } from './project.js';

installIfNeeded();
build();

const { DISPLAY, WAYLAND_DISPLAY } = process.env;
const lacksDisplay = process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY;
const xvfb = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
const vitest = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', ...process.argv.slice(2)];

if (lacksDisplay && spawnSync('xvfb-run', [...xvfb, 'true']).status === 0) {
  run('xvfb-run', [...xvfb, process.execPath, ...vitest]);
} else {
  run(process.execPath, vitest);
}
