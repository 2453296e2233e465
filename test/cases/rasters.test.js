// The right answers are what GDAL or Pillow reads.
import { test } from 'vitest';
import { openWorld } from '#node/index.ts';
import { expectNear } from '../support/near.js';
import { publicData } from '../support/skip.js';
import { heightOrNaN, readCases } from './case-table.js';

const cases = readCases('rasters.tsv').filter(([file]) => file.endsWith('.png'));

test.for([...new Set(cases.map(([file]) => file))])('%s', async (file, context) => {
  const rows = cases.filter((row) => row[0] === file);
  const [flag, value] = rows[0][1].split(' ');
  const options = { cell: 1, corner: '0,0', [flag.slice(2)]: value };
  const world = await openWorld(publicData(context, file), options);

  for (const [, , cx, cz, metres] of rows) {
    expectNear(world.heightAt(cx * 100, cz * 100), heightOrNaN(metres) * 100, 0.002);
  }
});
