/** Times whole commands with one job and with two. Each thread compiles the sim for itself, so short work gains less. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { millisecondsOf } from '../../electron/cli/timing.ts';
import { BUILD } from '../e2e/support/hostProcess.ts';
import { reportAtLeast } from './report.ts';

const RUNS = Number(process.env.RUNS ?? 60);
const DIFFICULTIES = 4;

const COMMANDS = [
  ['simulate', '--matches', String(RUNS)],
  ['balance', 'solo', '--seeds', String(Math.ceil(RUNS / DIFFICULTIES))],
];

export function benchCores() {
  for (const command of COMMANDS) {
    const outputs = new Set();
    const [one, two] = ['1', '2'].map((jobs) => {
      const args = [join(BUILD, 'node/cli.mjs'), ...command, '--json', '--jobs', jobs];
      return millisecondsOf(() => outputs.add(execFileSync(process.execPath, args, { encoding: 'utf8' })));
    });
    const results = outputs.size === 1 ? 'the same results' : 'DIFFERENT results';
    reportAtLeast(`${command.join(' ')} with two jobs, and ${results}`, one / two, 'times as fast', 1.7);
  }
}
