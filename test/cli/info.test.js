import { expect, test } from 'vitest';
import { useCommandLine } from './built.js';
import { sampleFiles } from './sample-files.js';

const { run } = useCommandLine();

test('it describes a dump', () => {
  const { status, stdout, stderr } = run(['info', sampleFiles()('hill.txt')]);

  expect([status, stderr]).toEqual([0, '']);
  for (const fact of ['elevdump, version 1', '4 × 4 corners', '10 × 10 m', '-4 to 3 m', '1 cell']) {
    expect(stdout).toContain(fact);
  }
});

test('negative numbers work as values, and --json follows --unit', () => {
  const options = ['--range', '-100:155', '--corner', '-5,-6', '--elevation-offset', '-2.5'];
  const words = ['info', sampleFiles()('map.png'), ...options, '--cell=2x3m', '--unit', 'cm'];

  expect(JSON.parse(run([...words, '--json']).stdout)).toEqual({
    format: 'png',
    unit: 'cm',
    open: false,
    size: [2, 2],
    corner: [-5, -6],
    cell: [2, 300],
    diagonals: 'checkerboard',
    crs: null,
    range: [-99, -96],
    holes: 0,
    gaps: 0,
    elevationOffset: -2.5,
    offsetEnabled: true,
    notes: [],
  });
});

test('what was assumed goes to standard error', () => {
  const path = sampleFiles()('map.png');
  const { stdout, stderr } = run(['info', path]);

  expect(stderr).toContain(`note: ${path}: Assumed heights of 0 to 255 m`);
  expect(stdout).not.toContain('Assumed');
});
