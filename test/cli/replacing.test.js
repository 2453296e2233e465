import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { beforeEach, describe, expect, test } from 'vitest';
import { useCommandLine } from './built.js';
import { sampleFiles } from './sample-files.js';

const commandLine = useCommandLine();

let at;
beforeEach(() => void (at = sampleFiles()));

/** A word that begins with @ names a file in the test's folder, spelt as it is given. */
const run = (line) =>
  commandLine.run(line.split(' ').map((word) => word.replace(/(?<=^|=)@/, `${at()}/`)));

const succeed = (line) => {
  const outcome = run(line);
  expect(outcome.status, outcome.stderr).toBe(0);
  return outcome;
};

const contents = () => readdirSync(at()).map((name) => [name, readFileSync(at(name))]);

function expectRefusal(line, loss) {
  const before = contents();
  const { status, stderr } = run(line);
  expect(stderr).toContain(`it is also read, and would lose ${loss}`);
  expect(status).toBe(2);
  expect(contents()).toEqual(before);
}

describe('an input is not replaced', () => {
  test.each([
    ['convert @hill.txt @hill.txt --format png', 'its format, '],
    ['convert @hill.txt @./hill.txt --format png', 'its format, '],
    ['edit @hill.txt @hill.txt add 1 --format tmap', 'its format, '],
    ['convert @hill.txt @hill.txt --area-from 0,0 --area-to 10,10', 'the ground outside'],
    ['convert @map.png @map.png --into @hill.txt', 'what it holds'],
    ['convert @hill.txt @map.png --layer @map.png', 'what it holds'],
    ['bake @map.png @map.png', 'what it holds'],
  ])('by %s', expectRefusal);

  test.each([symlinkSync, linkSync])('through a link (%#)', (link) => {
    link(at('hill.txt'), at('other.png'));
    expectRefusal('convert @hill.txt @other.png', 'its format, ');
  });

  test('where it is an atdump, a structure or a recipe', () => {
    writeFileSync(at('at.txt'), 'atdump version 1\r\n141 -2.5\r\n');
    writeFileSync(at('deck.obj'), 'v 0 9 0\nv 0 9 5\nv 5 9 0\nf 1 2 3\n');
    writeFileSync(at('steps.txt'), '{"format":"terrainy-recipe","version":1,"steps":[]}');

    expectRefusal('convert @hill.txt @at.txt --atdump @at.txt', 'what it holds');
    expectRefusal('convert @hill.txt @deck.obj --structure @deck.obj', 'what it holds');
    expectRefusal(
      'route @hill.txt --from 1,1,1 --to 2,1,2 --structure @deck.obj --mesh @deck.obj',
      'what it holds',
    );
    expectRefusal('edit @hill.txt @steps.txt recipe file=@steps.txt', 'what it holds');
  });

  test('by a tile, a mask or a sidecar of another name', () => {
    succeed('convert @hill.txt @t.png --tile 3');
    expectRefusal('convert @t_x0_y0.png @t.png --tile 2', 'what it holds');

    succeed('convert @hill.txt @h_holes.png');
    expectRefusal('convert @h_holes.png @h.png --hole-mask', 'what it holds');

    succeed('convert @hill.txt @a.r16');
    writeFileSync(at('a.r16.gz'), gzipSync(readFileSync(at('a.r16'))));
    expectRefusal('convert @a.r16.gz @a.r16 --lift 5', 'what it holds');
    succeed('convert @a.r16.gz @a.r16');
  });

  test('with fewer bits, or without what Terrainy does not read', () => {
    succeed('convert @hill.txt @own.png');
    expectRefusal('convert @own.png @own.png --bits 8', 'up to 0.01 m of its heights');

    const grid = 'ncols 2\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 1\n1 2\n3 4\n';
    writeFileSync(at('survey.asc'), grid);
    writeFileSync(at('survey.asc.aux.xml'), '<PAMDataset><Scale>0.1</Scale></PAMDataset>');
    expectRefusal('edit @survey.asc @survey.asc add 1', 'the scale that its .aux.xml gives');
  });
});

test("a survey's grid is edited in place, and stays where it is", () => {
  const header = 'ncols 2\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 1\n';
  writeFileSync(at('survey.asc'), `${header}1.253 2\n3 4\n`);
  succeed('edit @survey.asc @survey.asc add 1');

  expect(readFileSync(at('survey.asc'), 'utf8')).toBe(
    `${header}NODATA_value -9999\n2.253 3\n4 5\n`,
  );
  expect(JSON.parse(succeed('info @survey.asc --json').stdout).place).toMatchObject({
    transform: [500_000, 1, 0, 4_000_002, 0, -1],
  });
});

test.each(['txt', 'terrainy', 'png', 'r16', 'tif'])(
  'a .%s file is edited in place',
  (extension) => {
    const file = `@own.${extension}`;
    succeed(`convert @hill.txt ${file}`);
    succeed(`edit ${file} ${file} select-all add 1`);
    expect(succeed(`height ${file} 0,0`).stdout).toBe('2\n');
  },
);

test('a world is merged into in place, and its atdump is no reason to refuse', () => {
  writeFileSync(at('at.txt'), 'atdump version 1\r\n141 -2.5\r\n');
  succeed('convert @map.png @hill.txt --into @hill.txt');
  succeed('edit @hill.txt @hill.txt select-all add 1 --atdump @at.txt');
});

test('tiles and masks that an earlier export left are named, and kept', () => {
  writeFileSync(at('t_2024_01.png'), 'a photograph');
  expect(succeed('convert @hill.txt @t.png --tile 2').stderr).not.toContain('earlier export');

  const { stderr } = succeed('convert @hill.txt @t.png --tile 3 --hole-mask');
  expect(stderr).toContain(
    'An earlier export left 5 files that this one did not replace: t_x0_y2.png',
  );
  expect(readdirSync(at())).toContain('t_x2_y2.png');

  const { notes } = JSON.parse(succeed('convert @hill.txt @t.png --json').stdout);
  expect(notes.at(-1)).toMatch(/left 13 files.*t_x0_y0_holes\.png.* and 5 more\.$/);
  expect(succeed('convert @hill.txt @t.tmap').stderr).not.toContain('earlier export');
});
