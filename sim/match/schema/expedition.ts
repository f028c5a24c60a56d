import { z } from 'zod';
import { TITLES } from '../../../content/schema/expeditionTuning.ts';
import { BIOMES, DIFFICULTIES, stepNumberSchema } from '../../../content/schema/terms.ts';
import type { RoundRecord, Site, WaveView } from '../../api/expeditionView.ts';
import { dateSchema, scoreSchema } from '../../api/options.ts';
import type { Draft, Expedition, Fight, Vote } from '../../expedition/state.ts';
import { LIMITS } from '../../validation/limits.ts';
import { battleSchemaOf, speedSchema, type Saved } from './battle.ts';
import { layoutSchemaOf } from './board.ts';
import { battleOutcomeSchemaOf, leakSchemaOf, machineOutcomeSchemaOf, tallySchema } from './outcome.ts';
import { addFault, checkAs, checkIndex, checkLength, checkPresence, type References } from './references.ts';
import { seatSchemaOf } from './seat.ts';
import { tiedTo } from './tiedTo.ts';
import { checkTrades, helpSchemaOf, tradeSchemaOf } from './teamwork.ts';
import { groupSchemaOf } from './waveGroup.ts';
import { trialSchemaOf } from './trial.ts';

/** Read first, since the rest names seats by their index. */
export const seatListSchema = z.object({ seats: z.array(z.unknown()).min(1).max(LIMITS.seats) });

const battleKindSchema = z.enum(['wave', 'jointDefence', 'assault', 'core']);

export function expeditionSchemaOf(ids: References) {
  const expedition = z.strictObject({
    seed: z.string(),
    difficulty: z.enum(DIFFICULTIES),
    step: stepNumberSchema,
    length: ids.plan,
    twists: z.array(ids.twist).max(LIMITS.twists),
    daily: dateSchema.nullable(),
    scoreToBeat: scoreSchema.nullable(),
    alone: z.boolean(),
    timers: z.boolean(),
    briefing: z.object({ boss: ids.boss, absentFoundry: ids.bond }),
    sites: z.array(siteSchemaOf(ids)).min(1),
    route: voteSchemaOf(ids).nullable(),
    hadLastStand: z.boolean(),
    hiddenBoss: ids.boss.nullable(),
    revision: z.int(),
    phase: z.enum(['briefing', 'doctrine', 'event', 'prep', 'battle', 'route', 'results']),
    round: z.int().min(1),
    clock: z.number().nullable(),
    seats: z.array(seatSchemaOf(ids)),
    wave: waveSchemaOf(ids),
    mixes: z.array(z.array(groupSchemaOf(ids)).min(1)),
    trades: z.array(tradeSchemaOf(ids)),
    lure: groupSchemaOf(ids).nullable(),
    draft: draftSchemaOf(ids).nullable(),
    speed: speedSchema,
    battleId: z.int(),
    fight: fightSchemaOf(ids).nullable(),
    battle: battleSchemaOf(ids).nullable(),
    trial: trialSchemaOf(ids).optional(),
    history: z.array(roundSchemaOf(ids)),
    results: z
      .object({
        won: z.boolean(),
        core: z.enum(['closed', 'won', 'lost']),
        titles: z.array(z.object({ seat: ids.seat, title: z.enum(TITLES), value: z.number() })),
      })
      .nullable(),
  });
  return tiedTo<Saved<Expedition>>()(
    expedition
      .superRefine(checkPhase)
      .superRefine(checkSeats)
      .superRefine(checkGates)
      .superRefine(checkTrades)
      .superRefine((match, context) => checkDraft(ids, match, context)),
  );
}

function siteSchemaOf(ids: References) {
  return tiedTo<Site>()(
    z.object({
      map: ids.map,
      seed: z.string(),
      biome: z.enum(BIOMES),
      families: z.array(ids.family).min(1),
      warden: ids.warden.nullable(),
      objective: ids.objective.nullable(),
      prize: ids.card.nullable(),
      harder: z.boolean(),
    }),
  );
}

function voteSchemaOf(ids: References) {
  return tiedTo<Vote>()(
    z
      .object({
        sites: z.array(siteSchemaOf(ids)).min(1),
        votes: z.array(z.int().nullable()),
        leader: ids.seat.nullable(),
      })
      .superRefine(({ sites, votes }, context) => {
        for (const [seat, site] of votes.entries()) checkIndex(context, ['votes', seat], site ?? 0, sites);
      }),
  );
}

function waveSchemaOf(ids: References) {
  return tiedTo<WaveView>()(
    z.object({
      groups: z.array(groupSchemaOf(ids)),
      boss: ids.boss.nullable(),
      openGates: z.array(z.int()).min(1),
      lateGate: z.object({ gate: z.int(), second: z.number() }).optional(),
    }),
  );
}

/** What its ids are depends on the phase: see `checkDraft`. */
function draftSchemaOf({ seat }: References) {
  return tiedTo<Draft>()(
    z.object({
      choices: z.array(z.object({ id: z.string(), takenBy: seat.nullable() })).min(1),
      order: z.array(seat).min(1),
      preset: z.string(),
      highlights: z.array(z.string()),
      skipped: z.array(seat),
    }),
  );
}

function fightSchemaOf(ids: References) {
  return tiedTo<Fight>()(
    z.object({
      kind: battleKindSchema,
      fields: z.array(
        z.object({
          layout: layoutSchemaOf(ids),
          seats: z.array(ids.seat),
          casters: z.array(ids.seat).optional(),
        }),
      ),
      limit: z.number(),
      paused: z.boolean(),
      skipping: z.boolean(),
      linger: z.number(),
      wave: battleOutcomeSchemaOf(ids).nullable(),
    }),
  );
}

function roundSchemaOf(ids: References) {
  return tiedTo<RoundRecord>()(
    z.object({
      round: z.int(),
      kind: battleKindSchema,
      seats: z.array(
        z.object({
          life: z.number(),
          lost: z.number(),
          earned: z.number(),
          salvage: z.array(ids.loot),
          machines: z.array(machineOutcomeSchemaOf(ids)),
          commander: tallySchema.nullable(),
          leaks: z.array(leakSchemaOf(ids)),
          challenges: z
            .object({ warden: z.boolean(), lure: z.boolean(), objective: z.boolean() })
            .partial()
            .optional(),
          help: z.array(helpSchemaOf(ids)).optional(),
        }),
      ),
    }),
  );
}

function checkPhase(match: Saved<Expedition>, context: z.RefinementCtx): void {
  const { phase, fight, battle } = match;
  checkPresence(context, match, {
    draft: phase === 'doctrine' || phase === 'event',
    fight: phase === 'battle',
    battle: phase === 'battle',
    route: phase === 'route',
    results: phase === 'results',
  });
  if (fight && battle) checkLength(context, ['fight', 'fields'], fight.fields, battle.fields.length);
}

function checkSeats({ seats, history, route }: Saved<Expedition>, context: z.RefinementCtx): void {
  for (const [index, seat] of seats.entries()) {
    if ([seat, ...seat.undo].some((state) => state.index !== index))
      addFault(context, ['seats', index, 'index'], 'it is not the place of this seat');
  }
  if (route) checkLength(context, ['route', 'votes'], route.votes, seats.length);
  if (seats.every(({ closed }) => closed)) addFault(context, ['seats'], 'they are all closed');
  for (const [index, record] of history.entries())
    checkLength(context, ['history', index, 'seats'], record.seats, seats.length);
}

function checkGates({ seats, wave, mixes, trades, lure }: Saved<Expedition>, context: z.RefinementCtx): void {
  for (const { layout } of seats) {
    if (wave.lateGate) checkIndex(context, ['wave', 'lateGate', 'gate'], wave.lateGate.gate, layout.gates);
    if (lure) checkIndex(context, ['lure', 'gate'], lure.gate, layout.gates);
    for (const [index, { gate }] of wave.groups.entries())
      checkIndex(context, ['wave', 'groups', index, 'gate'], gate, layout.gates);
    for (const [seat, groups] of mixes.entries())
      for (const [index, { gate }] of groups.entries())
        checkIndex(context, ['mixes', seat, index, 'gate'], gate, layout.gates);
    for (const [index, { group }] of trades.entries())
      checkIndex(context, ['trades', index, 'group', 'gate'], group.gate, layout.gates);
    for (const [index, gate] of wave.openGates.entries())
      checkIndex(context, ['wave', 'openGates', index], gate, layout.gates);
  }
}

function checkDraft(
  ids: References,
  { phase, draft, seats }: Saved<Expedition>,
  context: z.RefinementCtx,
): void {
  if (!draft) return;
  const id = phase === 'doctrine' ? ids.doctrine : ids.card;
  const named = z.object({ choices: z.array(z.object({ id })), preset: id, highlights: z.array(id) });
  checkAs(context, ['draft'], draft, named);
  checkLength(context, ['draft', 'highlights'], draft.highlights, seats.length);
  if (draft.choices.filter(({ takenBy }) => takenBy === null).length < draft.order.length)
    addFault(context, ['draft', 'choices'], 'too few are left for those who have yet to pick');
}
