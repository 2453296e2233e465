import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useCommandLine } from './built.js';
import { sampleFiles } from './sample-files.js';

const { run } = useCommandLine();

test.each([
  ['out.TERRAINY', [], 'terrainy', 'Nothing was lost.'],
  ['out.elevdump', [], 'elevdump', 'Nothing was lost.'],
  ['hill.txt', ['--dump-version', '2'], 'elevdump', 'Nothing was lost.'],
  ['out.txt', ['--format', 'png'], 'png', 'Every height is the same.\nLeft out: texture numbers.'],
])('%s %j is written as %s', (name, words, format, report) => {
  const at = sampleFiles();
  const { status, stdout } = run(['convert', at('hill.txt'), at(name), ...words]);

  expect([status, stdout]).toEqual([0, expect.stringContaining(report)]);
  expect(JSON.parse(run(['info', at(name), '--json']).stdout)).toMatchObject({
    format,
    range: [-4, 3],
  });
});

test('it reports how much the heights moved, and where', () => {
  // Steps of 3 m from −6 m: 0 and 3 m are kept, and 1, 2 and −4 m each move by a metre.
  const at = sampleFiles();
  const words = ['convert', at('hill.txt'), at('out.png'), '--bits', '8', '--out-range', '-6:759'];

  expect(run(words).stdout).toContain('differ by up to 1 m, at x z = 10 10 (1N 1W)');
  expect(JSON.parse(run([...words, '--json']).stdout)).toMatchObject({
    format: 'png',
    error: 1,
    errorAt: { x: 10, z: 10 },
    dropped: ['texture numbers'],
  });
});

test('a difference too small to print is not called 0', () => {
  const at = sampleFiles();
  const words = ['convert', at('map.png'), at('out.txt'), '--range', '0:2.550001'];
  expect(run(words).stdout).toContain('differ by less than 0.001 cm');
});

test('a refusal leaves the output as it was', () => {
  const at = sampleFiles();
  const state = () => [readdirSync(at()), readFileSync(at('map.png'))];
  const before = state();
  const { status, stderr } = run(['convert', at('hill.txt'), at('map.png'), '--out-range', '0:1']);

  expect([status, stderr]).toEqual([1, expect.stringContaining('map.png: the range 0 to 1 m')]);
  expect(state()).toEqual(before);
});
