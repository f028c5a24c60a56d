import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Ruleset } from '../../content/ruleset.ts';
import { JOBS, type JobInput, type JobName, type JobOutput } from './jobs.ts';

export interface Pool {
  ruleset: Ruleset;
  /** The built `worker.ts`. */
  workerScript: string;
  /** At most this many jobs run at once. With 1, they run in this thread. */
  threads: number;
}

/** Battles make much short-lived garbage. With every core busy, none is spare to help collect it, so that is done less often. */
const NURSERY = { maxYoungGenerationSizeMb: 96 };

/**
 * Nor is one spare for V8's optimiser, which every thread keeps busy for its first dozen runs. With these it takes
 * about two fifths less CPU time, for code that is 2% slower.
 */
const V8_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=400',
  '--no-use-osr',
  '--no-turbo-loop-peeling',
  '--no-parallel-scavenge',
];

/** Runs a job on each input. Outputs come in the order of the inputs, and a job's error is thrown in its turn. */
export async function* runJobs<Name extends JobName>(
  { ruleset, workerScript, threads }: Pool,
  name: Name,
  inputs: IterableIterator<JobInput<Name>>,
): AsyncGenerator<JobOutput<Name>> {
  if (threads === 1) {
    for (const input of inputs) yield JOBS[name](ruleset, input);
    return;
  }

  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const workers: Worker[] = [];
  const outputs: Promise<JobOutput<Name>>[] = [];

  function startNextJob(thread: number): void {
    const next = inputs.next();
    if (next.done) return;
    const worker = (workers[thread] ??= new Worker(workerScript, {
      workerData: ruleset.source,
      resourceLimits: NURSERY,
    }));
    worker.postMessage({ name, input: next.value });
    const output = once(worker, 'message').then(([message]) => {
      startNextJob(thread);
      return message as JobOutput<Name>;
    });
    // Or Node would end the process over an error whose turn has not come.
    output.catch(() => {});
    outputs.push(output);
  }

  try {
    for (let thread = 0; thread < threads; thread++) startNextJob(thread);
    for (let output = outputs.shift(); output; output = outputs.shift()) yield await output;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
