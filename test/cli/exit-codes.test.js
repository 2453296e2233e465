import { expect, test } from 'vitest';
import { useCommandLine } from './built.js';
import { sampleFiles } from './sample-files.js';

const { run } = useCommandLine();

test.each([
  [1, 'info missing.txt', 'missing.txt: there is no such file'],
  [1, 'info bad.txt --json', 'bad.txt: line 2: radius 99 is outside'],
  [1, 'height bad.txt 0,0', 'bad.txt: line 2'],
  [1, 'convert hill.txt missing/out.png', 'out.png: there is no such folder'],
  [2, '', 'Usage:'],
  [2, 'inof', "unknown command 'inof'"],
  [2, 'info', "missing required argument 'file'"],
  [2, 'info hill.txt --unit ft', '--unit'],
  [2, 'info hill.txt --cell wide', '--cell: "wide" is not a number'],
  [2, 'info hill.txt --range 5:1', 'MIN must be below MAX'],
  [2, 'height hill.txt --ofset', "unknown option '--ofset'"],
  [2, 'convert hill.txt out.bmp', 'out.bmp: its extension names no format'],
  [2, 'convert hill.txt out.txt --bits 8', '--bits does not apply to the elevdump format'],
])('exit %d for "%s"', (status, line, message) => {
  const at = sampleFiles();
  const words = (line.match(/\S+/g) ?? []).map((word) => (word.includes('.') ? at(word) : word));
  expect(run(words)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});

test.each([
  [['--help'], /convert/],
  [['height', '--help'], /--floors/],
  [['--version'], /^\d+\.\d+\.\d+\n$/],
])('%j succeeds', (words, output) => {
  expect(run(words)).toEqual({ status: 0, stdout: expect.stringMatching(output), stderr: '' });
});
