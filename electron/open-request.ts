import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { atdumpNames } from '#core/formats/atdump/beside.ts';
import { startsWith } from '#core/formats/bytes/chunks.ts';
import { decodeHead } from '#core/formats/bytes/text.ts';
import type { OpenRequest } from './contract.ts';
import { grant, grantReading } from './grants.ts';

const HEAD_BYTES = 512;

/** Grants a file that the user chose, and lets the page read the two that may describe it. */
export function requestFor(path: string): OpenRequest {
  const file = grant(path);
  const sidecar = [`${path}.json`, `${path.replace(/\.gz$/i, '')}.json`].find(isFile);
  const atdump = atdumpBeside(path);

  return {
    file,
    ...(sidecar && { sidecar: grantReading(sidecar) }),
    ...(atdump && { atdump: grantReading(atdump) }),
  };
}

function atdumpBeside(path: string): string | undefined {
  const head = headOf(path);
  const mayBeDump = /^\s*elevdump\b/i.test(decodeHead(head)) || startsWith(head, '\x1f\x8b');
  if (!mayBeDump) return undefined;

  return atdumpNames(basename(path))
    .map((name) => join(dirname(path), name))
    .find((other) => /^\s*atdump\b/i.test(decodeHead(headOf(other))));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Empty for a file that cannot be read. If the user chose it, opening it will say why. */
function headOf(path: string): Uint8Array {
  const head = new Uint8Array(HEAD_BYTES);
  let descriptor: number | undefined;

  try {
    if (isFile(path)) descriptor = openSync(path, 'r');
    return head.subarray(0, descriptor === undefined ? 0 : readSync(descriptor, head));
  } catch {
    return head.subarray(0, 0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
