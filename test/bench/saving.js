// Saves a huge world after one stroke in real Electron, against copying its file.
import assert from 'node:assert/strict';
import {
  appendFileSync,
  closeSync,
  copyFileSync,
  fsyncSync,
  openSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { Editor } from './support/editor.js';
import { run, scratch, terrainy } from './support/programs.js';
import { costs } from './support/rows.js';

const ROUNDS = 5;
const FILLER = Buffer.alloc(8 << 20, 1);

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** A save is on the disk when it ends, so the copy is too. */
function timeCopy(file, round) {
  const copy = scratch(`copy-${round}.terrainy`);
  const start = performance.now();
  copyFileSync(file, copy);
  const handle = openSync(copy, 'r+');
  fsyncSync(handle);
  closeSync(handle);
  return performance.now() - start;
}

/**
 * A virtual machine gives idle memory back to its host, and writing into that is four times as slow.
 * Whichever of the two found memory that was just freed would win, so both are given some.
 */
function warmFileCache() {
  const filler = scratch('filler');
  for (let count = 0; count < 100; count++) appendFileSync(filler, FILLER);
  rmSync(filler);
}

async function strokeAndSave(editor, file, round) {
  await editor.stroke();
  await editor.backedUp();
  // The stroke's last, sharp frame is no part of the save.
  await editor.frame();
  warmFileCache();
  const copy = timeCopy(file, round);
  warmFileCache();
  return { copy, save: await editor.timeToNotice('save', 'Saved') };
}

export default async function measure() {
  run(process.execPath, ['scripts/build.js', 'renderer', 'electron']);
  const [file, again] = ['saving.terrainy', 'saved-again.terrainy'].map(scratch);
  terrainy(['generate', 'midpoint', file, '--size', '8193', '--range', '0:8192']);

  const rounds = [];
  const height = await Editor.with(file, async (editor) => {
    await editor.heightAt('0 0');
    await editor.page.keyboard.press('r');
    while (rounds.length < ROUNDS) rounds.push(await strokeAndSave(editor, file, rounds.length));
    return editor.heightAt('0 0');
  });
  for (let round = 0; round < ROUNDS; round++) rmSync(scratch(`copy-${round}.terrainy`));

  assert.equal(Number(terrainy(['height', file, '0 0'])), height);
  terrainy(['convert', file, again]);
  assert(readFileSync(file).equals(readFileSync(again)), 'a save from nothing has the same bytes');

  const copy = ['copying its file', median(rounds.map((round) => round.copy))];
  const [first, ...later] = rounds.map((round) => round.save);
  return [
    costs('Saving 8193² after one stroke', first, copy, 1.5),
    costs('Saving it after each further stroke', median(later), copy, 1.5),
  ];
}
