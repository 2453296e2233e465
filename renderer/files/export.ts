import type { FormatId } from '#core/formats/format-list.ts';
import { packWorld } from '#core/world/world-transfer.ts';
import { host } from '../host/index.ts';
import { committedWorld, documentName } from '../state/document.ts';
import { notify } from '../state/status.ts';
import type { OutputRequest } from '../workers/jobs/file-jobs.ts';
import { runJob } from '../workers/run-job.ts';
import { lossesOf } from './describe-report.ts';
import { filterFor, nameFor } from './filters.ts';

/** What an export would keep and lose, without writing it. */
export function planExport(
  format: FormatId,
  options: OutputRequest['options'],
  signal: AbortSignal,
) {
  const name = nameFor(documentName(), format);
  return runJob(
    'report',
    { world: packWorld(committedWorld()), format, name, options },
    { signal },
  );
}

/** Writes a copy in another format. The open world keeps its file and its unsaved changes. */
export async function exportWorld(format: FormatId, options: OutputRequest['options']) {
  const name = nameFor(documentName(), format);
  const file = await host.chooseSave({ title: 'Export', name, filters: [filterFor(format)] });
  if (!file) return;

  const { contents, report } = await runJob(
    'write',
    { world: packWorld(committedWorld()), format, name: file.name, options },
    { label: `Exporting ${file.name}` },
  );
  await host.write(file, contents);
  notify(`Exported ${file.name}`, [...lossesOf(report), ...report.notes]);
}
