/** Ends the process on Ctrl+C, SIGTERM or a closed terminal, once the host has saved. */
import type { Host } from '../host/host.ts';
import { settleUnsaved } from './unsaved.ts';

/** One Ctrl+C can arrive twice: from the terminal, and passed on by npm. */
const SAME_PRESS_MS = 1000;
const INTERRUPTED_EXIT_CODE = 130;

export function stopOnSignals(host: Host): void {
  const unattended = new AbortController();
  let stoppingSince: number | undefined;

  function beginStopping(): void {
    if (stoppingSince !== undefined) return;
    stoppingSince = performance.now();
    void stop(host, unattended.signal).finally(() => process.exit());
  }

  process.on('SIGINT', () => {
    if (stoppingSince !== undefined && performance.now() - stoppingSince > SAME_PRESS_MS)
      process.exit(INTERRUPTED_EXIT_CODE);
    beginStopping();
  });
  for (const signal of ['SIGTERM', 'SIGHUP'])
    process.on(signal, () => {
      unattended.abort();
      beginStopping();
    });
  // Writing to a closed terminal fails, and that must not end the process before it has saved.
  process.stderr.on('error', () => {});
}

async function stop(host: Host, unattended: AbortSignal): Promise<void> {
  await host.close();
  const input = !unattended.aborted && process.stdin.isTTY ? process.stdin : undefined;
  if (!(await settleUnsaved(host.unsaved, { input, unattended, say: console.error }))) process.exitCode = 1;
}
