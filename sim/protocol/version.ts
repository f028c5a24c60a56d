import { z } from 'zod';
import { RULESET_VERSION } from '../../content/upgrades.ts';
import { version as game } from '../../package.json';
import type { NetRefusal } from '../validation/netRefusal.ts';

/** Every release must keep this shape, so that any two can tell each other what they are. */
export const versionSchema = z.object({
  game: z.string().max(32),
  protocol: z.int(),
  /** The version of the rulesets' vocabulary. The rulesets themselves may differ. */
  content: z.string().max(32),
});
export type Version = z.infer<typeof versionSchema>;

export const VERSION: Version = { game, protocol: 2, content: String(RULESET_VERSION) };

function describe({ game, protocol, content }: Version): string {
  return `${game} (${protocol}/${content.slice(0, 6)})`;
}

export function versionMismatch(host: Version, guest: Version): NetRefusal | null {
  if (host.protocol === guest.protocol && host.content === guest.content) return null;
  return { code: 'otherVersion', values: { host: describe(host), guest: describe(guest) } };
}
