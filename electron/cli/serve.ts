import { mkdir } from 'node:fs/promises';
import type { Host, HostOptions } from '../host/host.ts';
import { explain } from './terminal.ts';

/** Runs a host until the process is told to stop, and lets it finish its saves first. */
export async function serve(options: HostOptions): Promise<Host> {
  const { startHost } = await import('../host/host.ts');
  // A running host plays on when it cannot save, so a folder that can never work is refused here.
  await mkdir(options.dataDir, { recursive: true }).catch((cause: unknown) => {
    throw new Error(`The data folder cannot be made: ${explain(cause)}`, { cause });
  });
  const host = await startHost(options);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void host.close().finally(() => process.exit()));
  }
  return host;
}
