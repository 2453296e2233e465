import { InputError } from '../errors.ts';
import type { ByteSource } from './byte-source.ts';
import { decodeHead } from './bytes/text.ts';
import { FORMAT_IDS, FORMATS, type FormatId } from './format-list.ts';

const HEAD_BYTES = 4096;

export function detectFormat(source: ByteSource): FormatId {
  const head = source.read(0, HEAD_BYTES);
  const format = FORMAT_IDS.find((id) => FORMATS[id].detect(head));
  if (!format) throw new InputError(whyUnknown(source, decodeHead(head)));
  return format;
}

function whyUnknown({ name, size }: ByteSource, text: string): string {
  if (/\.btr(\.gz)?$/i.test(name)) {
    return "BERRAIN's .btr layout is not published, so it cannot be read: use an elevdump of the world";
  }
  if (size === 0) return 'it is empty';

  const otherDump = /^\s*(atdump|propdump)\b/i.exec(text);
  if (otherDump) {
    return `it is an Active Worlds ${otherDump[1].toLowerCase()}, which holds no terrain: open the world's elevdump`;
  }
  if (/^\s*(-?\d+[ \t]+){8}-?\d/.test(text)) {
    return 'line 1: if it is an elevdump, it lacks its first line, such as "elevdump version 1"';
  }

  const known = FORMAT_IDS.map((id) => FORMATS[id].name).join(', ');
  return `it does not begin like any format that Terrainy reads (${known})`;
}
