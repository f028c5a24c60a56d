export type Log = (line: string) => void;

/** A short cause for a player: the system's code, such as ENOSPC, where there is one. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return 'code' in error && typeof error.code === 'string' ? error.code : error.message;
}

export function logFault(log: Log, where: string, error: unknown): void {
  log(`${where}: ${error instanceof Error ? error.stack : String(error)}`);
}
