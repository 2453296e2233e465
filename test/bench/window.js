// Opens, sculpts, saves and reopens a small and a huge terrain in real Electron, and prints what it
// cost. Run `npm run build` first, and use xvfb-run where there is no display.
/* global window -- some functions run in the page */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron } from 'playwright-core';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SIDES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1025, 8193];
const FLAGS = [
  '--probe',
  '--use-angle=swiftshader',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const folder = mkdtempSync(join(tmpdir(), 'terrainy-'));
const terrainy = (...words) =>
  execFileSync(process.execPath, [join(ROOT, 'dist/cli/terrainy.cjs'), ...words], {
    encoding: 'utf8',
  });

/** Runs `use` on the editor with `file` open. */
async function withEditor(file, use) {
  const started = performance.now();
  const app = await _electron.launch({
    executablePath: createRequire(import.meta.url)('electron'),
    args: [ROOT, file, `--user-data-dir=${mkdtempSync(join(folder, 'settings-'))}`, ...FLAGS],
  });

  try {
    const page = await app.firstWindow();
    page.setDefaultTimeout(300_000);
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setContentSize(1280, 720),
    );
    await page.waitForFunction(() => window.terrainyProbe);
    await page.evaluate(() => {
      window.longTasks = [];
      const note = (list) =>
        window.longTasks.push(...list.getEntries().map((task) => task.duration));
      new PerformanceObserver(note).observe({ type: 'longtask' });
    });

    const settled = () => page.evaluate(() => window.terrainyProbe.settled());
    const notice = (start) => page.getByLabel('Notice').getByText(start).waitFor();
    await notice('Opened');
    await settled();
    return await use({ page, settled, notice, opening: performance.now() - started });
  } finally {
    await app.evaluate(({ app }) => void setImmediate(() => app.exit()));
    await app.waitForEvent('close');
  }
}

/** Milliseconds; 0 when none passed 50. */
const longestTask = (page) => page.evaluate(() => Math.max(0, ...window.longTasks.splice(0)));

/** The median of five full frames, each waited for by reading a pixel back. */
async function frameCost(page) {
  const cost = await page.evaluate(() => {
    const times = Array.from({ length: 5 }, () => {
      const start = performance.now();
      window.terrainyProbe.drawnColour(0, 0);
      return performance.now() - start;
    });
    return { time: times.sort((a, b) => a - b)[2], ...window.terrainyProbe.work() };
  });
  await page.waitForTimeout(500);
  await longestTask(page);
  return `${cost.time.toFixed(0)} ms, ${cost.triangles} triangles, ${cost.calls} calls`;
}

async function heightAtOrigin({ page, settled }) {
  await page.keyboard.press('ControlOrMeta+G');
  await page.getByRole('textbox', { name: 'Coordinates' }).fill('0 0');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await settled();
  return parseFloat(await page.locator('output[aria-label=Height]').textContent());
}

async function sculptAndSave(editor) {
  const { page, settled, notice, opening } = editor;
  const seconds = (time) => `${(time / 1000).toFixed(1)} s`;
  const task = async () => {
    const longest = await longestTask(page);
    return longest > 0 ? `${longest.toFixed(0)} ms` : 'under 50 ms';
  };
  const row = {
    'Launch to a finished picture': seconds(opening),
    'Longest task, opening': await task(),
  };

  row['A frame of the whole terrain'] = await frameCost(page);
  const before = await heightAtOrigin(editor);
  row['Longest task, going to a place'] = await task();
  row['A frame from close by'] = await frameCost(page);

  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  await page.keyboard.press('r');
  await page.mouse.move(x + width / 2 - 150, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 150, y + height / 2, { steps: 20 });
  await page.mouse.up();
  await settled();
  row['Longest task, sculpting'] = await task();
  const after = await heightAtOrigin(editor);
  assert(after > before, 'the stroke raised the ground');

  await longestTask(page);
  const saving = performance.now();
  await page.keyboard.press('ControlOrMeta+S');
  await notice('Saved');
  row.Saving = seconds(performance.now() - saving);
  row['Longest task, saving'] = await task();

  const frames = async () => {
    await page.waitForTimeout(3000);
    return page.evaluate(() => window.terrainyProbe.work().frames);
  };
  row['Frames in 3 idle seconds'] = -(await frames()) + (await frames());
  return { row, after };
}

try {
  const columns = [];
  for (const side of SIDES) {
    const file = join(folder, `${side}.terrainy`);
    terrainy(
      'generate',
      'midpoint',
      file,
      '--size',
      `${side}x${side}`,
      '--seed',
      '1',
      '--range',
      `0:${side}`,
    );

    const { row, after } = await withEditor(file, sculptAndSave);
    assert.equal(await withEditor(file, heightAtOrigin), after);
    assert.equal(Number(terrainy('height', file, '0 0')), after);
    columns.push(row);
  }

  console.log(`| | ${SIDES.map((side) => `${side}²`).join(' | ')} |`);
  console.log(`| --- |${' --- |'.repeat(SIDES.length)}`);
  for (const name of Object.keys(columns[0])) {
    console.log(`| ${name} | ${columns.map((row) => row[name]).join(' | ')} |`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
