import { wrap, type Remote } from 'comlink';
import type { ReplayWorker } from './worker.ts';

let started: { replayWorker: Remote<ReplayWorker>; failure: Promise<never> } | null = null;

/** The worker starts when it is first needed. If it cannot, the job fails, and the next one tries again. */
export function inReplayWorker<Result>(
  job: (replayWorker: Remote<ReplayWorker>) => Promise<Result>,
): Promise<Result> {
  started ??= start();
  return Promise.race([job(started.replayWorker), started.failure]);
}

function start(): NonNullable<typeof started> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => {
      started = null;
      worker.terminate();
      reject(new Error(message || 'its worker could not be loaded'));
    });
  });
  return { replayWorker: wrap<ReplayWorker>(worker), failure };
}
