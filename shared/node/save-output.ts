import { dirname, join } from 'node:path';
import type { Output } from '../src/formats/report.ts';
import { SafeFile } from './safe-file.ts';

/** Writes an output's first file to `path` and the others beside it. All are whole before any appears. */
export async function saveOutput(path: string, output: Output, signal?: AbortSignal) {
  const started: SafeFile[] = [];

  try {
    for (const [index, part] of output.files.entries()) {
      const file = await SafeFile.create(index === 0 ? path : join(dirname(path), part.name));
      started.push(file);

      for (const chunk of part.chunks()) {
        signal?.throwIfAborted();
        await file.write(chunk);
      }
      await file.flush();
    }
    for (const file of started) await file.commit();
  } catch (error) {
    await Promise.all(started.map((file) => file.abort()));
    throw error;
  }
}
