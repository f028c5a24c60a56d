import fc from 'fast-check';
import { expect } from 'vitest';
import { refusals } from '../../content/text/en/ui.json';
import { commandSchema } from '../../sim/api/commands.ts';
import { brokenInvariants } from '../../sim/battle/invariants.ts';
import { brokenInMatch } from '../../sim/expedition/invariants.ts';
import { hashState } from '../../sim/hash.ts';
import { expeditionMatch, expeditionMode } from '../../sim/match/expedition.ts';
import { arrangedTeam, censusOf, dealer } from '../electron/host/support/team.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyEdits, spoil } from './damage.ts';
import { fuzz, worded } from './fuzz.ts';

const SEATS = [0, 1, 2];

const anyStep = fc.record({ seat: fc.constantFrom(...SEATS), edits: fc.oneof(fc.constant([]), anyEdits) });

fuzz(
  'no dealing of a team, however spoilt, makes or loses a thing, and the run can be saved and fought afterwards',
  { cases: 4, meets: ['takeGroup', 'refit', 'setReserve', 'rename', 'wish', 'malformed', 'noSuchPiece'] },
  fc.noBias(fc.tuple(fc.nat(), fc.array(anyStep, { minLength: 150, maxLength: 150 }))),
  ([seed, steps]) => {
    const match = expeditionMatch(arrangedTeam(3));
    const { state } = match;
    const census = censusOf(state);
    const dealers = SEATS.map((seat) => dealer(String(seed), seat));
    const send = (seat, command) => match.apply({ type: 'command', seat, command });

    const endings = steps.map(({ seat, edits }) => {
      const { data: command } = commandSchema.safeParse(spoil(dealers[seat](match.view(seat)), edits));
      if (!command) return 'malformed';
      const before = hashState(state);
      const refusal = send(seat, command);
      if (refusal) expect(hashState(state), JSON.stringify(command)).toBe(before);
      expect([censusOf(state), brokenInMatch(state)], JSON.stringify(command)).toEqual([census, []]);
      return refusal ? worded(refusals, refusal) : command.type;
    });

    const restored = expeditionMode.restore(ruleset, JSON.parse(JSON.stringify(state)));
    expect(hashState(restored.state)).toBe(hashState(state));
    for (const seat of SEATS) send(seat, { type: 'ready', ready: true });
    for (const seat of SEATS)
      worded({ ...refusals, sent: '' }, send(seat, { type: 'sendReserve' }) ?? { code: 'sent' });
    while (state.battle.tick < 200) match.advance();
    expect(brokenInvariants(state.battle)).toEqual([]);
    return endings;
  },
);
