import { wrap, type Remote } from 'comlink';
import type { ReplayWorker } from './worker.ts';

interface Started {
  worker: Worker;
  replayWorker: Remote<ReplayWorker>;
  failure: Promise<never>;
}

type Job<Result> = (replayWorker: Remote<ReplayWorker>) => Promise<Result>;

let started: Started | null = null;

/** The worker starts when it is first needed. If it cannot, the job fails, and the next one tries again. */
export function inReplayWorker<Result>(job: Job<Result>): Promise<Result> {
  started ??= start();
  return Promise.race([job(started.replayWorker), started.failure]);
}

/** For a long job that nobody waits for. */
export function inOwnReplayWorker<Result>(job: Job<Result>): Promise<Result> {
  const { worker, replayWorker, failure } = start();
  return Promise.race([job(replayWorker), failure]).finally(() => worker.terminate());
}

function start(): Started {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => {
      if (started?.worker === worker) started = null;
      worker.terminate();
      reject(new Error(message || 'its worker could not be loaded'));
    });
  });
  return { worker, replayWorker: wrap<ReplayWorker>(worker), failure };
}
