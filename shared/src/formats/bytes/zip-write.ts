import { Zip, ZipDeflate } from 'fflate';
import { NO_BYTES } from './chunks.ts';

/** The same content gives the same bytes at any time. A zip's dates are local, as this one is. */
const FIXED_DATE = new Date(2000, 0, 1, 12);

export type ZipContent = readonly [name: string, chunks: Iterable<Uint8Array>];

export function* zipped(contents: readonly ZipContent[]): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];

  const zip = new Zip((error, data) => {
    if (error) throw error;
    if (data.length > 0) ready.push(data);
  });

  for (const [name, chunks] of contents) {
    const entry = new ZipDeflate(name, { level: 2 });
    entry.mtime = FIXED_DATE;
    zip.add(entry);

    for (const chunk of chunks) {
      entry.push(chunk);
      yield* ready.splice(0);
    }
    entry.push(NO_BYTES, true);
  }

  zip.end();
  yield* ready.splice(0);
}
