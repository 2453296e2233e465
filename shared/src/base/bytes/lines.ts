import { InputError } from '../errors.ts';
import type { Progress } from '../progress.ts';
import type { ByteSource } from './byte-source.ts';
import { chunksOf } from './chunks.ts';
import { encodingOf, withoutColourCodes } from './text.ts';

const LONGEST_LINE = { length: 2 ** 27, refusal: 'a line is longer than 128 MiB' };

/** Finds a text's lines, whatever ends them, as its chunks arrive. */
class LineSplitter {
  private decoder?: InstanceType<typeof TextDecoder>;
  private rest = '';
  private isAfterCr = false;

  constructor(private readonly longest = LONGEST_LINE) {}

  /** The lines that end in this chunk. */
  take(chunk: Uint8Array): string[] {
    this.decoder ??= new TextDecoder(encodingOf(chunk));
    const text = this.decoder.decode(chunk, { stream: true });
    const lines = text.slice(this.isAfterCr && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    if (text) this.isAfterCr = text.endsWith('\r');

    lines[0] = this.rest + lines[0];
    this.rest = lines.pop() ?? '';
    if (this.rest.length > this.longest.length) throw new InputError(this.longest.refusal);
    return lines.map(withoutColourCodes);
  }

  lastLine(): string {
    return withoutColourCodes(this.rest + (this.decoder?.decode() ?? ''));
  }
}

export function* linesOf(source: ByteSource, progress?: Progress, longest = LONGEST_LINE) {
  const splitter = new LineSplitter(longest);
  for (const chunk of chunksOf(source, 0, source.size, progress)) yield* splitter.take(chunk);
  yield splitter.lastLine();
}

/** A stream's lines, in the batches in which they arrive, so that each can be answered at once. */
export async function* lineBatches(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const splitter = new LineSplitter();
  for await (const chunk of stream) yield splitter.take(chunk);
  yield [splitter.lastLine()];
}
