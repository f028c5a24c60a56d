/** Checks a saved match against its ruleset. The state itself goes on, not zod's copy: its hash depends on key order. */
import type { z } from 'zod';
import type { Ruleset } from '../../../content/ruleset.ts';
import { SIDES } from '../../board/tile.ts';
import type { Expedition } from '../../expedition/state.ts';
import { remembered } from '../../lookup.ts';
import type { Skirmish } from '../../skirmish/match.ts';
import { AT_FIRST_FAULT } from '../../validation/check.ts';
import { InvalidStateError } from '../invalidState.ts';
import { restored } from '../restored.ts';
import { expeditionSchemaOf, seatListSchema } from './expedition.ts';
import { referencesOf } from './references.ts';
import { skirmishSchemaOf } from './skirmish.ts';
import { withActs } from './beforeActs.ts';
import { withStep } from './beforeSteps.ts';

/** Making a schema takes far longer than checking a match by it. An Expedition's depends on its number of seats. */
const expeditionSchemasOf = remembered<Ruleset, ReturnType<typeof expeditionSchemaOf>[]>(() => []);
const skirmishSchemaFor = remembered((ruleset: Ruleset) =>
  skirmishSchemaOf(referencesOf(ruleset, SIDES.length)),
);

export function validExpedition(ruleset: Ruleset, saved: unknown): Expedition {
  const state = withStep(withActs(saved));
  assertValid(seatListSchema, state);
  const seats = state.seats.length;
  const schema = (expeditionSchemasOf(ruleset)[seats] ??= expeditionSchemaOf(referencesOf(ruleset, seats)));
  assertValid(schema, state);
  return restored(ruleset, state as Expedition);
}

export function validSkirmish(ruleset: Ruleset, state: unknown): Skirmish {
  assertValid(skirmishSchemaFor(ruleset), state);
  return restored(ruleset, state as Skirmish);
}

function assertValid<State>(schema: z.ZodType<State>, state: unknown): asserts state is State {
  // Each schema is seldom used, so compiling it would cost more than it saves.
  const issue = schema.safeParse(state, { ...AT_FIRST_FAULT, jitless: true }).error?.issues[0];
  if (issue) throw new InvalidStateError(issue.path.join('.') || 'match', issue.message);
}
