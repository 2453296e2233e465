// Whatever is done, in whatever order, nothing throws, and every stored form gives the same world.
import { Readable } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '#core/base/math/random.ts';
import { vector } from '#core/base/space/vector.ts';
import { committedWorld, replaceDocument } from '#renderer/document/document-store.ts';
import { saveAs } from '#renderer/features/files/save.ts';
import { applyRecipe, saveRecipe } from '#renderer/features/history/recipes.ts';
import { openFile } from '#renderer/features/open/open.ts';
import { chunksOf, framesIn } from '#renderer/features/recovery/frames.ts';
import { lastWorldIn } from '#renderer/features/recovery/read-records.ts';
import { RecordWriter } from '#renderer/features/recovery/write-records.ts';
import { aimedAt } from '#renderer/viewport/camera/camera.ts';
import { setCamera } from '#renderer/viewport/camera/view-store.ts';
import { withDump } from '../../features/objects/dumps.js';
import { dumpOf, HOUSE, withModels } from '../../features/objects/furnished.js';
import { read, write } from '../../formats/in-memory.js';
import { chance } from '../../stack/random-changes.js';
import { slowComposite } from '../../stack/slow-stack.js';
import { landWorld } from '../../stack/stacks.js';
import { fileNamed, host, restartEditor } from '../../support/fake-editor.js';
import { openEditor } from '../../support/windowless-tools.js';
import { carelessUser, idle } from './careless-user.js';
import { answersIn, expectSameWorld } from './same-world.js';

/** `CARELESS_SEEDS=300` tries that many. */
const SEEDS = Array.from({ length: process.env.CARELESS_SEEDS ?? 4 }, (_, index) => index + 1);

const ACTS = 120;

function startOf(seed) {
  const house = HOUSE.map((part) => ({ ...part, x: 5000, z: 7000 + (part.z ?? 0) }));
  const dump = dumpOf([...house, { model: 'bench', x: 8000, y: 120, z: 4500 }]);
  return withModels(withDump(landWorld({ open: seed % 2 === 0 }), dump));
}

/** Gives the journal of what was done. */
async function useCarelessly(start, random) {
  const faults = vi.spyOn(console, 'error');
  vi.spyOn(Math, 'random').mockImplementation(seededRandom(1));
  onTestFinished(() => vi.restoreAllMocks());
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.stubGlobal('cancelAnimationFrame', () => {});
  openEditor(start, {});
  setCamera(aimedAt({ heading: 0.3, pitch: -0.9 }, vector(6500, 0, 6500), 12_000));
  host.ask.mockImplementation(async ({ buttons }) => random.whole(0, buttons.length - 1));

  const { act, did } = carelessUser(random);
  const [writer, journal] = [new RecordWriter(), []];
  function record() {
    for (const chunk of chunksOf(writer.record(committedWorld()))) journal.push(chunk.slice());
  }
  for (let count = 0; count < ACTS; count++) {
    await act();
    expect(faults.mock.calls, did.slice(-20).join(', ')).toEqual([]);
    if (count % 4 === 0) record();
  }
  await idle();

  host.ask.mockImplementation(async ({ buttons }) => Math.max(0, buttons.indexOf('Discard')));
  host.chooseSave.mockResolvedValueOnce(fileNamed('end.terrainy'));
  expect(await saveAs('terrainy')).toBe(true);
  host.chooseSave.mockResolvedValueOnce(fileNamed('steps.json'));
  await saveRecipe();
  record();
  return Buffer.concat(journal);
}

test.each(SEEDS)('careless work %i is what its layers, files and recipe make', async (seed) => {
  const start = startOf(seed);
  const journal = await useCarelessly(start, chance(seed));
  const end = committedWorld();

  if (end.stack)
    expectSameWorld({ ...end, ...slowComposite(end.stack, end.materials) }, end, 'the slow twin');
  expectSameWorld(
    await lastWorldIn(framesIn(Readable.from([journal]), journal.length)),
    end,
    'the journal',
  );
  const map = await read((await write(end, 'tmap')).bytes);
  expect(answersIn(map.world), 'the server map').toEqual(answersIn(end));

  restartEditor();
  await openFile({ file: fileNamed('end.terrainy') });
  expectSameWorld(committedWorld(), end, 'the file');

  replaceDocument(start, null);
  host.chooseOpen.mockResolvedValue({ file: fileNamed('steps.json') });
  await applyRecipe();
  expectSameWorld(committedWorld(), end, 'the recipe');
});
