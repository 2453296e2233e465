import { InputError, messageOf } from '../../errors.ts';
import { NO_BYTES } from './chunks.ts';

/** One of fflate's unpacking streams. */
interface Inflater {
  ondata: (data: Uint8Array<ArrayBuffer>, final: boolean) => void;
  push(chunk: Uint8Array, final?: boolean): void;
}

/** Deflate expands at most 1032 times, so a piece of this size gives at most 33 MB at once. */
const PIECE_BYTES = 1 << 15;

/** Unpacks as the result is asked for. */
export function* inflated(stream: Inflater, chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  stream.ondata = (data) => ready.push(data);

  function push(piece: Uint8Array, final: boolean): Uint8Array[] {
    try {
      stream.push(piece, final);
    } catch (error) {
      throw new InputError(`its compressed data is damaged or cut short (${messageOf(error)})`);
    }
    return ready.splice(0);
  }

  // The last piece must come with `final`, so each is held back until there is another.
  let held = NO_BYTES;
  for (const chunk of chunks) {
    for (let offset = 0; offset < chunk.length; offset += PIECE_BYTES) {
      if (held.length > 0) yield* push(held, false);
      held = chunk.subarray(offset, offset + PIECE_BYTES);
    }
  }
  yield* push(held, true);
}
