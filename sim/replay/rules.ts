import { filesIn } from '../../content/pack.ts';
import type { Ruleset } from '../../content/ruleset.ts';
import { hashState } from '../hash.ts';
import { VERSION, type Version } from '../protocol/version.ts';

/** Null if a recording was made under today's rules. The wire protocol is no part of them. */
export function otherRules(
  ruleset: Ruleset,
  recorded: Version,
): { recorded: string; running: string } | null {
  const running = versionOf(ruleset);
  if (recorded.content === running.content) return null;
  return { recorded: describe(recorded), running: describe(running) };
}

function describe({ game, content }: Version): string {
  return `${game} (${content.slice(0, 6)})`;
}

export function versionOf(ruleset: Ruleset): Version {
  return { ...VERSION, content: hashState(filesIn(ruleset.source.files, 'data')) };
}
