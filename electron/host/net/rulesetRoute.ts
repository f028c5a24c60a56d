/** GET for a stored ruleset, which the owner's page needs for a replay that was copied out of `replays/`. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { rulesetIdSchema } from '../../../sim/stored/packedRuleset.ts';
import { formatRuleset, type Rulesets } from '../storage/rulesets.ts';
import { respond } from './respond.ts';

export async function serveRuleset(
  rulesets: Rulesets,
  id: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!rulesetIdSchema.safeParse(id).success) return respond(response, 404);
  if (request.method !== 'GET') return respond(response, 405);
  const found = await rulesets.find(id);
  if (found.ok) return respond(response, 200, formatRuleset(found.data));
  return respond(response, found.refusal.code === 'rulesetMissing' ? 404 : 409, found.refusal);
}
