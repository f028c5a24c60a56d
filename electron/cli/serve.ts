import { mkdir } from 'node:fs/promises';
import { startHost, type Host, type HostOptions } from '../host/host.ts';
import { stopOnSignals } from './signals.ts';
import { explain } from './terminal.ts';

/** Runs a host until the process is told to stop, and lets it finish its saves first. */
export async function serve(options: HostOptions): Promise<Host> {
  // A running host plays on when it cannot save, so a folder that can never work is refused here.
  await mkdir(options.dataDir, { recursive: true }).catch((cause: unknown) => {
    throw new Error(`The data folder cannot be made: ${explain(cause)}`, { cause });
  });
  const host = await startHost(options);
  stopOnSignals(host);
  return host;
}
