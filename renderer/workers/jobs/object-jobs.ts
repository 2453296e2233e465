import { unpackPropdump } from '#core/objects/load.ts';
import type { NamedBlob } from '../../host/host.ts';
import { blobSource } from './file-jobs.ts';

export const OBJECT_JOBS = {
  unpackPropdump: (file: NamedBlob) => unpackPropdump(blobSource(file)),
};
