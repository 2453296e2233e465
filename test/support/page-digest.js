import { createHash } from 'node:crypto';

/** A hash of every stored byte, which is quicker to compare than pages and cannot change later. */
export function pageDigest({ pages }) {
  const hash = createHash('sha1');
  for (const { px, pz, page } of pages.list()) {
    hash.update(`${[px, pz, page.min, page.max, page.gaps, page.holes]};`);
    for (const values of [page.heights, page.cells, page.colours]) {
      hash.update(typeof values === 'number' ? `${values};` : values);
    }
  }
  return hash.digest('hex');
}
