import { statSync } from 'node:fs';
import { FEW_ROUNDS, race } from './support/clock.js';
import { assertAgree } from './support/land.js';
import { landPng, run, samplesByGdal, scratch, terrainy } from './support/programs.js';
import { atMost, faster, megabytes } from './support/rows.js';

export default async function measure() {
  const [source, ours, theirs] = ['source.png', 'ours.png', 'gdal.png'].map(scratch);
  // GDAL writes the file that both read, so it is not one that suits our reader.
  run('gdal_translate', ['-q', '-of', 'PNG', landPng(4097), source]);

  const times = await race(
    [
      () => terrainy(['convert', source, ours, '--range', '0:4096']),
      () => run('gdal_translate', ['-q', '-of', 'PNG', source, theirs]),
    ],
    FEW_ROUNDS,
  );
  assertAgree('GDAL', samplesByGdal(ours), samplesByGdal(theirs), 0);

  const [size, theirSize] = [ours, theirs].map((path) => statSync(path).size);
  return [
    faster('Reading and writing a 4097² 16-bit PNG', times[0], ['gdal_translate', times[1]], 1.5),
    atMost('The size of that PNG', size / theirSize, '× the size', 1.15, {
      ours: megabytes(size),
      against: `gdal_translate: ${megabytes(theirSize)}`,
    }),
  ];
}
