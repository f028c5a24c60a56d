import { access, mkdir } from 'node:fs/promises';
import { startHost, type Host, type HostOptions } from '../host/host.ts';
import { stopOnSignals } from './signals.ts';
import { explain } from './terminal.ts';

/** A host starts with a broken pack, which can be mended meanwhile. A path that leads nowhere is a slip of the hand. */
export async function requirePaths(packs: string[] = []): Promise<void> {
  for (const path of packs)
    await access(path).catch((cause: unknown) => {
      throw new Error(`--pack ${path}: there is no such folder or zip`, { cause });
    });
}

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
