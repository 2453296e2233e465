// The right answers are what GDAL or Pillow reads.
import { test } from 'vitest';
import { openWorld } from '#node/index.ts';
import { expectNear } from '../support/near.js';
import { publicData } from '../support/skip.js';
import { heightOrNaN, readCases } from './case-table.js';

const cases = readCases('rasters.tsv');

test.for([...new Set(cases.map(([file]) => file))])('%s', async (file, context) => {
  const rows = cases.filter((row) => row[0] === file);
  const [flag, value] = rows[0][1].split(' ');
  const options = { cell: 1, corner: '0,0', ...(flag && { [flag.slice(2)]: value }) };
  const world = await openWorld(publicData(context, file), options);

  for (const [, , cx, cz, metres] of rows) {
    // The table has five decimals of a metre, and a stored height the 24 bits of a float32.
    const height = heightOrNaN(metres) * 100;
    expectNear(world.heightAt(cx * 100, cz * 100), height, 0.001 + Math.abs(height || 0) / 2 ** 24);
  }
});
