// The right answers come from planes through three corners, worked out in exact fractions.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { useBundle, useCommandLine } from '../cli/built.js';
import { scratchFolder } from '../node/scratch-folder.js';
import { expectNear } from '../support/near.js';
import { publicData } from '../support/skip.js';
import { heightOrNaN, readCases } from './case-table.js';

const { run } = useCommandLine();
const library = useBundle('library');

describe.each([
  ['rough', () => fileURLToPath(new URL('../fixtures/rough.elevdump', import.meta.url))],
  ['elevlemuria', (context) => publicData(context, 'aw/elevlemuria.txt')],
])('%s', (name, pathOf) => {
  const cases = readCases(`${name}.heights.tsv`);
  const heights = cases.map((row) => heightOrNaN(row[2]));

  function ask(path, unit, perUnit) {
    const input = cases.map(([x, z]) => `${x / perUnit} ${z / perUnit}\n`).join('');
    const { stdout } = run(['height', path, '--unit', unit], input);
    return stdout
      .trimEnd()
      .split('\n')
      .map((line) => heightOrNaN(line) * perUnit);
  }

  test('the built library gives every height', async (context) => {
    const { openWorld } = await import(pathToFileURL(library('node.js')).href);
    const world = await openWorld(pathOf(context));
    const pairs = cases.map(([x, z]) => [Number(x), Number(z)]);

    expect(cases).toHaveLength(400);
    expectNear(
      pairs.map(([x, z]) => world.heightAt(x, z)),
      heights,
      0.001,
    );
    expectNear(world.heightsAt(pairs.flat(), new Float64Array(400)), heights, 0.001);
  });

  test('the built command gives every height, in both units', (context) => {
    expectNear(ask(pathOf(context), 'cm', 1), heights, 0.001);
    expectNear(ask(pathOf(context), 'm', 100), heights, 0.001);
  });

  test('and still does after passing through every format', (context) => {
    const at = scratchFolder();
    let path = pathOf(context);

    for (const next of ['a.terrainy', 'b.png', 'c.elevdump'].map(at)) {
      expect(run(['convert', path, next]).status).toBe(0);
      expectNear(ask(next, 'cm', 1), heights, 0.001);
      path = next;
    }
  });
});
