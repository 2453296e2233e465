import { parentPort } from 'node:worker_threads';
import { joinTask } from '../shared/src/threads/kernels.ts';

parentPort?.on('message', joinTask);
