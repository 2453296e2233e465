import type { ByteSource } from '../byte-source.ts';
import { decodeHead } from '../bytes/text.ts';

/** The names that an elevdump's atdump usually has, likeliest first. */
export function atdumpNames(dumpName: string): string[] {
  const plain = dumpName.replace(/\.gz$/i, '');
  const swapped = ['at', 'At', 'AT'].flatMap((at) =>
    [dumpName, plain].map((name) => name.replace(/elev/i, at)),
  );
  const names = [...swapped, `${plain.replace(/\.\w+$/, '')}.atdump`, 'atdump.txt'];
  return [...new Set(names)].filter((name) => name !== dumpName && name !== plain);
}

export function atdumpBeside(
  dumpName: string,
  sibling: (name: string) => ByteSource | undefined,
): ByteSource | undefined {
  for (const name of atdumpNames(dumpName)) {
    const file = sibling(name);
    if (file && /^\s*atdump\b/i.test(decodeHead(file.read(0, 256)))) return file;
  }
  return undefined;
}
