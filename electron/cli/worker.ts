/** The entry of each thread of `pool.ts`. A job that throws ends the thread, which hands the error to the pool. */
import { parentPort, workerData } from 'node:worker_threads';
import { openRuleset, type RulesetSource } from '../../content/ruleset.ts';
import { JOBS, type JobInput, type JobName } from './jobs.ts';

const ruleset = openRuleset(workerData as RulesetSource);

parentPort?.on('message', <Name extends JobName>({ name, input }: { name: Name; input: JobInput<Name> }) => {
  parentPort?.postMessage(JOBS[name](ruleset, input));
});
