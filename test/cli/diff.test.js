import { expect, test } from 'vitest';
import { scratchFolder } from '../node/scratch-folder.js';
import { useCommandLine } from './built.js';

const { run } = useCommandLine();

const dump = (words, heights) => `elevdump version 1\n0 0 64 64 1 4 4 ${words} ${heights}\n`;
const files = () =>
  scratchFolder({
    'elevhill.txt': dump('5 0 0 0', '100 200 300 400'),
    'athill.txt': 'atdump version 1\n141 -2.5\n',
    'changed.txt': dump('6 0 0 254', '100 250 300 400'),
  });

test('it says where and by how much, and exits with 1', () => {
  const at = files();
  const { status, stdout } = run(['diff', at('elevhill.txt'), at('changed.txt')]);

  expect(status).toBe(1);
  expect(stdout.trim().split('\n')).toEqual([
    'Heights differ by up to 0.5 m, at x z = 10 0 (0N 1W).',
    'They differ at 1 corner, at 1,0.',
    `Only ${at('elevhill.txt')} has ground in 1 cell, at 1,1.`,
    'Textures differ in 1 cell, at 0,0.',
  ]);
});

test('a terrain is the same as its export, but for what that cannot hold', () => {
  const at = files();
  run(['convert', at('elevhill.txt'), at('hill.tif')]);
  const { status, stdout, stderr } = run(['diff', at('elevhill.txt'), at('hill.tif'), '--json']);

  expect([status, JSON.parse(stdout).same]).toEqual([0, true]);
  expect(stderr).toContain('can hold textures: not compared');
});

test('trouble exits with 2', () => {
  const at = files();
  const { status, stderr } = run(['diff', at('changed.txt'), at('missing.txt')]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('missing.txt: there is no such file'),
  ]);
});

test('an atdump beside an elevdump is offered, and read when it is asked for', () => {
  const at = files();
  const height = (...flags) => run(['height', at('elevhill.txt'), '0 0', '--offset', ...flags]);

  expect(height()).toMatchObject({
    stdout: '1\n',
    stderr: expect.stringContaining(`--atdump ${at('athill.txt')}`),
  });
  expect(height('--atdump', at('athill.txt'))).toMatchObject({ stdout: '-1.5\n', stderr: '' });
});
