/** Two ways to run a line of the command line in a folder. Both give its `status`, `stdout` and `stderr`. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { format } from 'node:util';
import { vi } from 'vitest';
import { builtInPack } from '../../../content/builtIn.ts';
import { createProgram, runProgram } from '../../../electron/cli/program.ts';
import { ruleset } from '../../support/ruleset.ts';
import { V8_FLAGS } from '../../support/v8Flags.ts';

/** The build that `copyCli` put in the folder, in a process of its own. That takes half a second to start. */
export function runBuilt(folder, line, { input = '', build = 'node', flags = V8_FLAGS } = {}) {
  const given = [...flags, join(folder, build, 'cli.mjs'), ...line.split(' ')];
  return spawnSync(process.execPath, given, { cwd: folder, input, encoding: 'utf8', timeout: 100_000 });
}

export function programIn(folder) {
  return createProgram(builtInPack, () => ruleset, {
    staticDir: join(folder, 'renderer'),
    mainScript: join(folder, 'node/main.mjs'),
    workerScript: join(folder, 'node/worker.mjs'),
  });
}

/** In this process, which has the game loaded. It is not for help or a mistake in the line, at which commander exits. */
export async function runHere(folder, line, { input = '' } = {}) {
  const printed = { stdout: '', stderr: '' };
  const printTo =
    (stream) =>
    (...values) =>
      void (printed[stream] += `${format(...values)}\n`);
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(printTo('stdout')),
    vi.spyOn(console, 'error').mockImplementation(printTo('stderr')),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
  ];
  const before = process.cwd();
  try {
    process.chdir(folder);
    await runProgram(programIn(folder), line.split(' '));
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(before);
    for (const spy of spies) spy.mockRestore();
  }
}
