export type Log = (line: string) => void;

/** A short cause for a player: the system's code, such as ENOSPC, where there is one. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return 'code' in error && typeof error.code === 'string' ? error.code : error.message;
}

export function logFault(log: Log, where: string, error: unknown): void {
  log(`${where}: ${error instanceof Error ? error.stack : String(error)}`);
}

const LINES_KEPT = 200;

/** The same log, which also keeps its last lines for a bug report. */
export function withRecentLines(write: Log): { log: Log; recentLines: string[] } {
  const recentLines: string[] = [];
  const log: Log = (line) => {
    recentLines.push(line);
    recentLines.splice(0, recentLines.length - LINES_KEPT);
    try {
      write(line);
    } catch {
      // A log that cannot be written must not stop the game, and the line is still in the bug report.
    }
  };
  return { log, recentLines };
}
