import type { Host, HostOptions } from '../host/host.ts';

/** Runs a host until the process is told to stop, and lets it finish its saves first. */
export async function serve(options: HostOptions): Promise<Host> {
  const { startHost } = await import('../host/host.ts');
  const host = await startHost(options);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void host.close().finally(() => process.exit()));
  }
  return host;
}
