import { mkdir } from 'node:fs/promises';
import { startHost, type Host, type HostOptions } from '../host/host.ts';
import { explain } from './terminal.ts';
import { settleUnsaved } from './unsaved.ts';

/** Runs a host until the process is told to stop, and lets it finish its saves first. */
export async function serve(options: HostOptions): Promise<Host> {
  // A running host plays on when it cannot save, so a folder that can never work is refused here.
  await mkdir(options.dataDir, { recursive: true }).catch((cause: unknown) => {
    throw new Error(`The data folder cannot be made: ${explain(cause)}`, { cause });
  });
  const host = await startHost(options);
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void (stopping ??= stop(host, signal).finally(() => process.exit())));
  return host;
}

async function stop(host: Host, signal: string): Promise<void> {
  await host.close();
  const input = signal === 'SIGINT' && process.stdin.isTTY ? process.stdin : undefined;
  if (!(await settleUnsaved(host.unsaved, { input, say: console.error }))) process.exitCode = 1;
}
