import type { ByteSource } from '#core/formats/byte-source.ts';
import type { Progress } from '#core/formats/codec.ts';
import type { FormatId } from '#core/formats/format-list.ts';
import type { ImportChoices } from '#core/formats/import-options.ts';
import { readWorld } from '#core/formats/read-world.ts';
import { planOutput } from '#core/formats/write-world.ts';
import type { Value } from '#core/options/schema.ts';
import { packWorld, unpackWorld, type PackedWorld } from '#core/world/world-transfer.ts';
import type { NamedBlob } from '../../host/host.ts';

export interface OutputRequest {
  readonly world: PackedWorld;
  readonly format: FormatId;
  readonly name: string;
  readonly options: Readonly<Record<string, Value | undefined>>;
}

// Only workers have this, and the page's types are the DOM's.
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

function blobSource({ name, blob }: NamedBlob): ByteSource {
  const reader = new FileReaderSync();
  return {
    name,
    size: blob.size,
    read: (offset, length) =>
      new Uint8Array(reader.readAsArrayBuffer(blob.slice(offset, offset + length))),
  };
}

const BLOB_PART_BYTES = 8 << 20;

/** The browser keeps blobs outside the worker's heap, so they are made as the chunks arrive. */
function collect(chunks: Iterable<Uint8Array>): Blob {
  const parts: Blob[] = [];
  let waiting: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;

  for (const chunk of chunks) {
    // A copy, since a blob cannot be made of shared memory.
    waiting.push(new Uint8Array(chunk));
    size += chunk.length;
    if (size < BLOB_PART_BYTES) continue;

    parts.push(new Blob(waiting));
    waiting = [];
    size = 0;
  }
  return new Blob([...parts, ...waiting]);
}

function plan({ world, format, name, options }: OutputRequest) {
  return planOutput(unpackWorld(world), format, name, options);
}

export const FILE_JOBS = {
  async read({ file, options }: { file: NamedBlob; options?: ImportChoices }, progress: Progress) {
    const { world, format, notes } = await readWorld(blobSource(file), { options, progress });
    return { world: packWorld(world), format, notes };
  },

  async report(request: OutputRequest) {
    return (await plan(request)).report;
  },

  async write(request: OutputRequest, progress: Progress) {
    const { files, report } = await plan(request);
    const contents = files.map((file, index): NamedBlob => {
      const chunks = file.chunks((fraction) => progress((index + fraction) / files.length));
      return { name: file.name, blob: collect(chunks) };
    });
    return { contents, report };
  },
};
