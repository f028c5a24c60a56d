/**
 * One host for each data folder. The claim is a listening socket that is named after the folder, so the system gives it
 * up when its host dies, and a copy of the folder does not carry it along.
 */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../log.ts';

export class FolderInUse extends Error {
  constructor(readonly folder: string) {
    super(
      `Another Last Plateau is using ${folder}. Close it, or give this one a folder of its own with --data-dir.`,
    );
  }
}

export interface Claim {
  /** Why none could be made. The game then goes on without one. */
  failure: string | null;
  release: () => void;
}

export async function claimFolder(folder: string): Promise<Claim> {
  const server = createServer((rival) => rival.destroy()).unref();
  try {
    await mkdir(folder, { recursive: true });
    const address = addressFor(await realpath(folder));
    if (await answers(address)) throw new FolderInUse(folder);
    await once(server.listen(address), 'listening');
  } catch (error) {
    if (error instanceof FolderInUse || causeOf(error) === 'EADDRINUSE') throw new FolderInUse(folder);
    return { failure: causeOf(error), release: () => {} };
  }
  return { failure: null, release: () => server.close() };
}

function addressFor(folder: string): string {
  const name = `last-plateau-${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.sock`);
}

/** A killed host leaves its socket's file behind, which is cleared away here. */
async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  const failure = await once(socket, 'connect').then(() => null, causeOf);
  socket.destroy();
  if (failure === 'ECONNREFUSED') await rm(address, { force: true });
  return failure === null;
}
