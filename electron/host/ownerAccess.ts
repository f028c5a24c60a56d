/** The owner's port and tokens outlast the host, so that a tab that stays open over a restart goes on working. */
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { causeOf, type Log } from './log.ts';
import { newToken } from './run/roster.ts';
import { DocumentFile } from './storage/documentFile.ts';
import { OWNER } from './storage/ownerFormat.ts';

/** Each start makes a token, and a tab may stay open over this many starts. */
const TOKENS_KEPT = 256;

export interface OwnerAccess {
  /** This start's. */
  token: string;
  isToken: (token: unknown) => boolean;
  /** On `port`; without one, on the last port if it is free, and else on any. */
  listen<Listener extends { port: number }>(
    port: number | undefined,
    listenOn: (port: number) => Promise<Listener>,
  ): Promise<Listener>;
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** The file holds no work of the player's, so trouble with it is only logged and never stops the start. */
export async function openOwnerAccess(dataDir: string, log: Log): Promise<OwnerAccess> {
  const logTrouble = (error: unknown) => {
    log(`owner.json cannot be used (${causeOf(error)}), so an open tab will not outlast a restart`);
    return null;
  };
  const file = new DocumentFile(OWNER, join(dataDir, 'owner.json'), ({ code }) => log(`owner.json: ${code}`));
  const last = await file.read().catch(logTrouble);
  const token = newToken();
  const tokenHashes = [...(last?.tokenHashes ?? []), hashOf(token)].slice(-TOKENS_KEPT);
  return {
    token,
    isToken: (given) => typeof given === 'string' && tokenHashes.includes(hashOf(given)),
    async listen(port, listenOn) {
      const listener = await (port === undefined && last
        ? listenOn(last.port).catch(() => listenOn(0))
        : listenOn(port ?? 0));
      await file.write(file.notation.format({ port: listener.port, tokenHashes })).catch(logTrouble);
      return listener;
    },
  };
}
