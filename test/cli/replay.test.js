import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyOperation, OPERATIONS } from '#core/edit/operation.ts';
import { singleSteps, writeRecipe } from '#core/edit/recipe/recipe-file.ts';
import { FORM_NAMES, HILLS, sampleOperation } from '../edit/every-form.js';
import { read, write } from '../formats/in-memory.js';
import { scratchFolder } from '../node/scratch-folder.js';
import { box } from '../select/worlds.js';
import { useCommandLine } from './built.js';

const { run } = useCommandLine();

/** Kinds of operation that only the editor makes. */
const WITHOUT_FORMS = [];

test('a recipe of every kind of operation replays to the same bytes', async () => {
  const start = (await write(HILLS, 'terrainy')).bytes;
  const at = scratchFolder({ 'in.terrainy': start });
  const steps = [];
  let { world } = await read(start);

  function perform(operation) {
    world = applyOperation(world, operation);
    steps.push({ label: operation.kind, operation });
  }

  WITHOUT_FORMS.forEach(perform);
  for (const [index, name] of FORM_NAMES.entries()) {
    // The selection moves, so that later steps do not hide the work of earlier ones.
    const [cx, cz] = [50 + ((index * 7) % 20), 50 + ((index * 11) % 20)];
    perform(box([cx, cz], [cx + 9, cz + 9]));
    perform({ kind: 'select-feather', radius: 800 });
    perform(await sampleOperation(name, world));
  }

  const kinds = new Set(singleSteps(steps).map(({ operation }) => operation.kind));
  expect(Object.keys(OPERATIONS).filter((kind) => !kinds.has(kind))).toEqual([]);

  writeFileSync(at('steps.json'), writeRecipe(steps));
  const replay = run(['edit', at('in.terrainy'), at('out.terrainy'), at('steps.json')]);
  expect(replay).toMatchObject({ status: 0 });
  expect(readFileSync(at('out.terrainy')).equals((await write(world, 'terrainy')).bytes)).toBe(
    true,
  );
});
