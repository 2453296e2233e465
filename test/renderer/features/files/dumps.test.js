import { gzipSync } from 'node:zlib';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { InputError } from '#core/base/errors.ts';
import { survey } from '#core/features/objects/survey.ts';
import {
  changeSettings,
  committedWorld,
  documentName,
  isEdited,
  perform,
  undoStep,
} from '#renderer/document/document-store.ts';
import { saveAtdump } from '#renderer/features/files/atdump.ts';
import { savePropdump } from '#renderer/features/files/propdump-files.ts';
import { mayDiscard, save, saveAs } from '#renderer/features/files/save.ts';
import { openChosen } from '#renderer/features/open/open.ts';
import { firstModels } from '#renderer/features/scatter/brush-store.ts';
import { useStatus } from '#renderer/platform/status-store.ts';
import { setOption } from '#renderer/viewport/tools/tool-store.ts';
import { heightsIn, propdumpOf } from '../../../features/objects/dumps.js';
import {
  fileNamed,
  host,
  resetEditor,
  setOrigin,
  willAnswer,
} from '../../../support/fake-editor.js';

const ATDUMP = 'atdump version 1\r\n0 Hill\r\n141 -2.5\r\n116 1\r\n41 0.5\r\n69 3N 4W\r\n';
/** A tree on the ground at the origin, which is 5 m high less the offset. */
const PROPS = propdumpOf([['tree', 0, 250, 0]]);

const open = (...names) => openChosen(names.map((name) => ({ file: fileNamed(name) })));
const willOpen = (name) => host.chooseOpen.mockResolvedValueOnce({ file: fileNamed(name) });
const willChoose = (name) => host.chooseSave.mockResolvedValueOnce(fileNamed(name));
const notice = () => useStatus.getState().notice;
const offset = () => committedWorld().settings.elevationOffset;
const textOf = (name) => String(host.disk.get(name));
const lastQuestion = () => host.ask.mock.lastCall[0];

async function writeAtdump(name = 'out.txt') {
  willAnswer('Write…');
  willChoose(name);
  await saveAtdump();
  return textOf(name);
}

async function writePropdump() {
  willChoose('moved.txt');
  await savePropdump();
  return heightsIn(host.disk.get('moved.txt'));
}

beforeEach(() => {
  resetEditor();
  host.disk.set('elev.txt', 'elevdump version 1\n0 0 64 64 1 1 1 0 500\n');
  host.disk.set('at.txt', ATDUMP).set('prop.txt', PROPS);
});

describe('opening', () => {
  test.each([
    'elev.txt at.txt prop.txt',
    'prop.txt at.txt elev.txt',
    'elev.txt, prop.txt, at.txt',
    'elev.txt, at.txt, prop.txt',
    'elev.txt, prop.txt at.txt',
    'prop.txt elev.txt, at.txt',
  ])('%s gives one world, with nothing to move or to save', async (order) => {
    for (const names of order.split(', ')) await open(...names.split(' '));

    expect([documentName(), offset(), isEdited()]).toEqual(['elev.txt', -250, false]);
    expect(await writePropdump()).toEqual([250]);
  });

  test('tells gzipped dumps by what they hold', async () => {
    host.disk.set('a.gz', gzipSync(PROPS)).set('b.gz', gzipSync(ATDUMP));
    await open('a.gz', 'elev.txt', 'b.gz');
    expect([notice().title, offset()]).toEqual(['Opened elev.txt with b.gz and a.gz', -250]);
  });

  test('refuses two of a kind', async () => {
    host.disk.set('other.txt', ATDUMP);
    await expect(open('elev.txt', 'at.txt', 'other.txt')).rejects.toThrow(
      'at.txt and other.txt cannot be opened together',
    );
  });

  test('takes a chosen dump before one that was found', async () => {
    host.disk.set('other.txt', 'atdump version 1\r\n141 9\r\n');
    const found = { atdump: fileNamed('at.txt'), propdump: fileNamed('prop.txt') };
    await openChosen([{ file: fileNamed('elev.txt'), ...found }, { file: fileNamed('other.txt') }]);
    expect([offset(), committedWorld().objects.name]).toEqual([900, 'prop.txt']);
  });

  test('goes on without a damaged dump, and names its fault', async () => {
    host.disk.set('prop.txt', `${PROPS}1 2`);
    await open('elev.txt', 'at.txt', 'prop.txt');
    expect(notice()).toMatchObject({
      title: 'Opened elev.txt with at.txt',
      details: [expect.stringContaining('prop.txt: line 3: it ends before its x')],
    });
  });

  test('only offers a dump that is older than the elevdump, as one undo step', async () => {
    await openChosen({ file: fileNamed('elev.txt'), olderDumps: { atdump: fileNamed('at.txt') } });
    expect([notice().action.label, offset()]).toEqual(['Use at.txt', 0]);

    notice().action.run();
    await expect.poll(offset).toBe(-250);
    undoStep();
    expect([offset(), isEdited()]).toEqual([0, false]);
  });

  test('lets objects follow an offset that was changed before they came', async () => {
    await open('elev.txt', 'at.txt');
    changeSettings('Offset', { elevationOffset: 0 });
    willAnswer('Before the Edits');
    await open('prop.txt');
    expect(await writePropdump()).toEqual([500]);
  });
});

describe('Write Atdump', () => {
  test('changes only what the user did in one that was not opened, and shows it', async () => {
    await open('elev.txt');
    changeSettings('Water', { waterLevel: 300 });
    willAnswer('Choose…');
    willOpen('at.txt');

    expect(await writeAtdump()).toBe(ATDUMP.replace('116 1', '116 3'));
    expect(lastQuestion().detail).toBe('Water level: 1 m → 3 m');
    expect(host.chooseSave.mock.lastCall[0].name).toBe('at-edited.txt');
    expect(isEdited()).toBe(false);

    changeSettings('Water', { waterLevel: 0 });
    expect(isEdited()).toBe(true);
    expect(await writeAtdump()).toBe(ATDUMP.replace('116 1', '116 0'));
  });

  test.each([
    [0, 250, '-2.5'],
    [-250, 250, '-2.5'],
    [100, 600, '1'],
  ])(
    'from one that was not opened, moves objects as a typed %i cm does',
    async (typed, y, text) => {
      await open('elev.txt', 'prop.txt');
      changeSettings('Offset', { elevationOffset: typed });
      willAnswer('Choose…');
      willOpen('at.txt');

      expect(await writeAtdump()).toBe(ATDUMP.replace('-2.5', text));
      expect([await writePropdump(), isEdited()]).toEqual([[y], false]);
    },
  );

  test('resets nothing after Open Atdump was undone', async () => {
    await open('elev.txt');
    await open('at.txt');
    undoStep();
    willAnswer('Choose…');
    willOpen('at.txt');
    expect(await writeAtdump()).toBe(ATDUMP);
  });

  test('keeps what others changed since, and can take back its own change', async () => {
    await open('elev.txt', 'at.txt');
    const fresh = ATDUMP.replace('3N 4W', '9S 9E');
    host.disk.set('at.txt', fresh);

    changeSettings('Offset', { elevationOffset: 100 });
    expect(await writeAtdump('at.txt')).toBe(fresh.replace('-2.5', '1'));
    undoStep();
    expect(isEdited()).toBe(true);
    expect(await writeAtdump('at.txt')).toBe(fresh);
  });

  test.each([
    ['Choose Another…', ATDUMP.replace('Hill', 'Dale')],
    ['Use It as Opened', ATDUMP],
  ])('offers "%s" when its source has gone', async (answer, expected) => {
    await open('elev.txt', 'at.txt');
    changeSettings('Offset', { elevationOffset: 100 });
    host.disk.set('other.txt', ATDUMP.replace('Hill', 'Dale'));
    vi.spyOn(host, 'read').mockRejectedValueOnce(new InputError('at.txt: there is no such file'));

    willAnswer(answer);
    willOpen('other.txt');
    expect(await writeAtdump()).toBe(expected.replace('-2.5', '1'));
  });
});

describe('saving as an elevdump', () => {
  test('writes all three at once, and they open as the same world', async () => {
    await open('elev.txt', 'at.txt', 'prop.txt');
    setOrigin(800);
    changeSettings('Offset', { elevationOffset: -200 });
    willChoose('new.txt');
    willAnswer('Save');
    await saveAs();

    expect(lastQuestion()).toMatchObject({
      message: 'Save new.txt with new.atdump and new.propdump?',
      detail: 'Elevation offset: -2.5 m → -2 m\n1 object moved with the ground',
    });
    expect([host.write.mock.calls.length, isEdited()]).toEqual([1, false]);
    expect(textOf('new.atdump')).toBe(ATDUMP.replace('-2.5', '-2'));
    expect(heightsIn(host.disk.get('new.propdump'))).toEqual([600]);

    setOrigin(900);
    await save();
    expect(heightsIn(host.disk.get('new.propdump'))).toEqual([700]);

    await open('new.propdump', 'new.txt', 'new.atdump');
    expect(await writePropdump()).toEqual([700]);
  });

  test('that fails leaves the objects and the settings unsaved', async () => {
    await open('elev.txt', 'at.txt', 'prop.txt');
    changeSettings('Offset', { elevationOffset: 0 });
    host.write.mockRejectedValueOnce(new InputError('the disk is full'));
    willAnswer('Save');

    await expect(save()).rejects.toThrow('the disk is full');
    expect([isEdited(), survey(committedWorld()).buried]).toEqual([true, 1]);
  });

  test.each([
    ['the water', { waterEnabled: true, waterLevel: 70 }],
    ['the shading', { castShadows: true }],
  ])('leaves %s unsaved, however often it is done', async (_, settings) => {
    await open('elev.txt');
    changeSettings('Water On', { waterEnabled: true });
    willAnswer('Save Anyway');
    await save();
    changeSettings('Change', settings);
    await save();
    expect(isEdited()).toBe(true);

    willAnswer('Save as .terrainy…');
    willChoose('all.terrainy');
    expect([await mayDiscard(), isEdited()]).toEqual([true, false]);
  });

  test('offers to add an atdump for the settings that need one', async () => {
    await open('elev.txt');
    changeSettings('Water On', { waterEnabled: true });
    willAnswer('Add an Atdump…');
    willOpen('at.txt');
    willAnswer('Save');
    willChoose('elevnew.txt');
    await saveAs();

    expect([textOf('atnew.txt'), isEdited()]).toEqual([`${ATDUMP}123 Y\r\n`, false]);
  });
});

test('a dump that is written saves its own part of a world, but none of a world file', async () => {
  await open('elev.txt', 'at.txt', 'prop.txt');
  changeSettings('Offset', { elevationOffset: 0 });
  perform('Choose', { kind: 'choose-flagged-objects' });
  await writePropdump();
  expect(isEdited()).toBe(true);
  await writeAtdump();
  expect(isEdited()).toBe(false);

  willChoose('all.terrainy');
  await saveAs();
  changeSettings('Water', { waterLevel: 5 });
  await writeAtdump();
  expect(isEdited()).toBe(true);
});

test('a save names three other files as a list', async () => {
  await open('elev.txt', 'at.txt', 'prop.txt');
  setOption('objects', 'owner', 42);
  perform('Scatter', { kind: 'scatter', models: firstModels(), options: { spacing: 400 } });
  willChoose('new.txt');
  host.ask.mockResolvedValueOnce(0);
  await saveAs();
  expect(notice().title).toBe('Saved new.txt with new.atdump, new.propdump and new_models.zip');
});
