import { InputError } from '#core/errors.ts';
import { Cancelled, useStatus, type RunningJob } from '../state/status.ts';
import type { JobInput, JobMessage, JobName, JobResult } from './jobs.ts';

interface JobOptions {
  /** With a label, the status bar shows the job's progress and a button to cancel it. */
  readonly label?: string;
  readonly signal?: AbortSignal;
}

/**
 * Runs one job in a worker of its own. Ending the worker is what cancels a job, however deep in a
 * loop it is, and it also lets go of every page that the worker had seen.
 */
export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { label, signal }: JobOptions = {},
): Promise<JobResult<Name>> {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
  let shown: RunningJob | undefined;

  function show(job: RunningJob | undefined) {
    const others = useStatus.getState().jobs.filter((other) => other !== shown);
    shown = job;
    useStatus.setState({ jobs: job ? [...others, job] : others });
  }

  return new Promise<JobResult<Name>>((resolve, reject) => {
    const cancel = () => reject(new Cancelled());
    signal?.addEventListener('abort', cancel);
    if (label) show({ label, progress: 0, cancel });

    worker.onerror = () => reject(new Error('The worker stopped before it had finished.'));
    worker.onmessage = ({ data }: MessageEvent<JobMessage<Name>>) => {
      if (data.kind === 'done') resolve(data.result);
      else if (data.kind === 'progress') show(shown && { ...shown, progress: data.fraction });
      else reject(data.isInputError ? new InputError(data.message) : new Error(data.message));
    };
    worker.postMessage({ name, input });
  }).finally(() => {
    worker.terminate();
    show(undefined);
  });
}
