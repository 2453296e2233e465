import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useCommandLine } from './built.js';
import { sampleFiles } from './sample-files.js';

const { run, start } = useCommandLine();
const height = (words, input) => run(['height', sampleFiles()('hill.txt'), ...words], input);
const answered = (...lines) => ({ status: 0, stdout: `${lines.join('\n')}\n`, stderr: '' });

test('positions may be negative, in AW notation or over a hole', () => {
  expect(height(['5 5', '-5 0', '-.5,0', '1N 0W 3a 90', '15 15'])).toEqual(
    answered(-1.5, 0.5, 0.95, 3, 'none'),
  );
});

test('--unit applies to positions, options and answers, but not to AW notation', () => {
  const words = ['--elevation-offset', '-7', '--offset', '1 0', '1N 0W', '--unit', 'cm'];
  expect(height(words)).toEqual(answered(93.1, 293));
});

test('only floors and --offset count the elevation offset', () => {
  const lifted = ['--elevation-offset', '10'];
  expect(height([...lifted, '0 0', '0 50 0', '0N 0W 5a'])).toEqual(answered(1, 11, 1));
  expect(height([...lifted, '--floors', '0 0', '15 15'])).toEqual(answered(11, 'none'));
});

test('--json gives an object a line', () => {
  expect(height(['--json', '1N 0W', '15 15'])).toEqual(
    answered('{"x":0,"z":10,"height":3}', '{"x":15,"z":15,"height":null}'),
  );
  expect(height(['--json', '--floors', '0 0'])).toEqual(answered('{"x":0,"z":0,"floors":[1]}'));
});

describe('standard input', () => {
  test.each([
    ['CRLF and a byte-order mark', '\ufeff2.5 0\r\n0 10\r\n'],
    ['CR and no last newline', '2.5\t0\r0\t10'],
    ['UTF-16', Buffer.from('\ufeff2.5 0\r\n0 10\r\n', 'utf16le')],
    ['comments and empty rows', '# here\n2.5 0\n\n,\n#1 1\n0 10\n'],
    ['a heading, quotes and trailing separators', '"X","Z",\n"2.5","0",\n0,10,\n'],
    ['decimal commas', 'x;z\n2,5;0\n0;10\n'],
  ])('with %s', (_name, input) => {
    expect(height([], input)).toEqual(answered(1.25, 3));
  });

  test.each(['here', '#N/A,0', '#DIV/0!,0'])('%j keeps later answers in step', (bad) => {
    expect(height([], `0 0\n\n${bad}\n0 10\n`)).toEqual({
      status: 1,
      stdout: '1\nerror\n3\n',
      stderr: expect.stringContaining('error: standard input: line 3: '),
    });
  });

  function converse() {
    const child = start(['height', sampleFiles()('hill.txt')]);
    onTestFinished(() => child.kill());
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

    async function ask(text) {
      child.stdin.write(text);
      return (await lines.next()).value;
    }
    return { child, ask };
  }

  test('each line is answered before the next is sent, however they are cut', async () => {
    const { child, ask } = converse();
    expect([await ask('0 0\r'), await ask('\n10 0\n0 1'), await ask('0\n')]).toEqual([
      '1',
      '2',
      '3',
    ]);

    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('a reader that leaves is no error', async () => {
    const { child, ask } = converse();
    await ask('0 0\n');
    child.stdout.destroy();
    await once(child.stdout, 'close');

    child.stdin.write('0 0\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});
