import type { Schema } from '../options/schema.ts';
import { startsWith } from './bytes/chunks.ts';
import { decodeHead } from './bytes/text.ts';
import type { Codec } from './codec.ts';
import { SAMPLE_RANGE, type ImportKey } from './import-options.ts';

export interface Format {
  readonly name: string;
  /** Without the dot, the preferred one first. */
  readonly extensions: readonly string[];
  /** The import options that it heeds, besides those that apply to every format. */
  readonly readOptions: readonly ImportKey[];
  /** Null for a format that is only read. */
  readonly writeOptions: Schema | null;
  /** Whether a file that begins with these bytes is of this format. */
  readonly detect: (head: Uint8Array) => boolean;
  /** Codecs load on demand, so that a small job starts quickly. */
  readonly load: () => Promise<Codec>;
}

export const DUMP_OPTIONS = {
  dumpVersion: {
    kind: 'choice',
    label: 'Dump version',
    help: 'auto keeps the version that was opened while the terrain fits it',
    choices: ['auto', '1', '2'],
    default: 'auto',
  },
} as const satisfies Schema;

export const GREY_OPTIONS = {
  bits: {
    kind: 'choice',
    label: 'Bits',
    help: 'bits in a sample',
    choices: ['16', '8'],
    default: '16',
  },
  outRange: {
    ...SAMPLE_RANGE,
    label: 'Height range',
    help: 'the heights of black and white; fitted to the terrain if left out',
  },
} as const satisfies Schema;

export type FormatId = 'terrainy' | 'elevdump' | 'png';

export const FORMATS: Record<FormatId, Format> = {
  terrainy: {
    name: 'Terrainy world',
    extensions: ['terrainy'],
    readOptions: [],
    writeOptions: {},
    detect: (head) => startsWith(head, 'PK\x03\x04'),
    load: () => import('./world-file/codec.ts'),
  },
  elevdump: {
    name: 'Active Worlds elevdump',
    extensions: ['elevdump', 'txt'],
    readOptions: [],
    writeOptions: DUMP_OPTIONS,
    detect: (head) => /^\s*elevdump\b/i.test(decodeHead(head)),
    load: () => import('./elevdump/codec.ts'),
  },
  png: {
    name: 'PNG height map',
    extensions: ['png'],
    readOptions: ['range', 'corner', 'channel', 'encoding'],
    writeOptions: GREY_OPTIONS,
    detect: (head) => startsWith(head, '\x89PNG'),
    load: () => import('./png/codec.ts'),
  },
};

export const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

/** The format that a name's extension asks for. Reading goes by content instead. */
export function formatForName(fileName: string): FormatId | undefined {
  const name = fileName.toLowerCase();
  return FORMAT_IDS.find((id) => FORMATS[id].extensions.some((end) => name.endsWith(`.${end}`)));
}
