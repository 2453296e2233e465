import { getBOMEncoding, isomorphicDecode, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ByteSource } from './byte-source.ts';

/** The Encoding Standard's "decode": UTF-8, or what a byte-order mark names. */
export const decodeText = (bytes: Uint8Array) => legacyHookDecode(bytes);

/** The same choice, for a text that is streamed or written back, which that call cannot do. */
export const encodingOf = (head: Uint8Array) => getBOMEncoding(head) ?? 'utf-8';

/** One character for each byte, or in UTF-16 each pair, so that a place in it is one in the file. */
export function charactersOf(bytes: Uint8Array, encoding: string): string {
  if (encoding === 'utf-8') return isomorphicDecode(bytes);
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

/** A text's chunks in UTF-8, so that a parser of bytes knows one encoding. */
export function* asUtf8(chunks: Iterable<Uint8Array>, encoding: string): Generator<Uint8Array> {
  if (encoding === 'utf-8') {
    yield* chunks;
    return;
  }

  const decoder = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  for (const chunk of chunks) yield encoder.encode(decoder.decode(chunk, { stream: true }));
  yield encoder.encode(decoder.decode());
}

// eslint-disable-next-line no-control-regex -- It is the escape character that is sought.
const COLOUR_CODE = /\x1b\[[\d;]*[mK]/g;

/** Text that has come through a terminal may hold these, and they would hide a line's first word. */
export const withoutColourCodes = (text: string) => text.replace(COLOUR_CODE, '');

/** A small file's text. */
export function textOf(source: ByteSource): string {
  return withoutColourCodes(decodeText(source.read(0, source.size)));
}
