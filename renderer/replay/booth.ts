import { wrap, type Remote } from 'comlink';
import type { Booth } from './worker.ts';

let started: { booth: Remote<Booth>; failure: Promise<never> } | null = null;

/** The worker starts when it is first needed. If it cannot, the job fails, and the next one tries again. */
export function inBooth<Result>(job: (booth: Remote<Booth>) => Promise<Result>): Promise<Result> {
  started ??= start();
  return Promise.race([job(started.booth), started.failure]);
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
  return { booth: wrap<Booth>(worker), failure };
}
