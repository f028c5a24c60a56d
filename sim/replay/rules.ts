import { VERSION, type Version } from '../protocol/version.ts';

/** Null if a recording was made under today's rules. The wire protocol is no part of them. */
export function otherRules(recorded: Version): { recorded: string; running: string } | null {
  if (recorded.content === VERSION.content) return null;
  return { recorded: describe(recorded), running: describe(VERSION) };
}

function describe({ game, content }: Version): string {
  return `${game} (${content.slice(0, 6)})`;
}
