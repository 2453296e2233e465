import type { BandTask } from '#core/threads/bands.ts';
import { joinTask } from '#core/threads/kernels.ts';

// The page hands over a port, on which a job's worker then sends its tasks.
addEventListener('message', ({ ports: [port] }) => {
  port.onmessage = ({ data }: MessageEvent<BandTask>) => joinTask(data);
});
