import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FACINGS } from '../../../sim/board/tile.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { advance } from '../../../sim/expedition/advance.ts';
import { applyCommand } from '../../../sim/expedition/apply.ts';
import { createExpedition } from '../../../sim/expedition/create.ts';
import { brokenInMatch } from '../../../sim/expedition/invariants.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { hashState } from '../../../sim/hash.ts';
import { commandSchema } from '../../../sim/api/commands.ts';
import { restored } from '../../../sim/match/restored.ts';
import { ruleset } from '../../support/ruleset.ts';
import { table, tuning } from './table.ts';

const reloaded = (match) => restored(match.ruleset, JSON.parse(JSON.stringify(match)));

/** Its waves never come and the team never falls, so it helps in joint defences and the run gets to its second act. */
function spareFirstSeat({ fight, battle, seats }) {
  if (fight?.kind !== 'wave' || battle.tick !== 1) return;
  battle.fields[0].spawns = [];
  for (const seat of seats) seat.life = seat.maxLife;
}

describe('a match that is reloaded from JSON', () => {
  it('after every command, and all through its battles, goes on identically', () => {
    const options = { seed: 'reload', difficulty: 'brutal', length: 'short' };
    const seats = [1, 2, 3].map((number) => ({ name: `Bot ${number}`, kind: 'bot' }));
    let copy = createExpedition(ruleset, { ...options, seats, timers: false });
    let ticks = 0;
    const { hash, match } = playExpedition(ruleset, {
      ...options,
      players: 3,
      bot: 'random',
      untilRound: tuning.lengths.short.acts[0] + 2,
      onCommand(_, seat, command) {
        copy = reloaded(applyCommand(copy, seat, command).match);
      },
      onTick(played) {
        advance(copy);
        for (const each of [played, copy]) spareFirstSeat(each);
        if (++ticks % 97 === 0) copy = reloaded(copy);
      },
    });
    expect(match.history.map(({ kind }) => kind)).toContain('jointDefence');
    expect(match.sites).toHaveLength(2);
    expect(hashState(copy)).toBe(hash);
  });
});

describe('any command, sent at any time', () => {
  const small = (most) => fc.integer({ min: 0, max: most });
  const piece = fc.integer({ min: 1, max: 24 });
  const tile = fc.record({ x: small(11), z: small(7) });
  const choice = fc.constantFrom(...[...ruleset.cards.all, ...ruleset.arts.all].map(({ id }) => id));
  const kind = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const common = [
    kind('buy', { slot: small(6) }),
    kind('deploy', { piece, tile, facing: fc.constantFrom(...FACINGS) }),
    kind('equip', { item: piece, unit: piece }),
  ];
  const rare = [
    kind('ready', { ready: fc.boolean() }),
    ...['pick', 'highlight'].map((type) => kind(type, { choice })),
    ...['reroll', 'upgrade', 'undo', 'skipTurn', 'skipBattle'].map((type) => kind(type)),
    kind('sell', { piece }),
    kind('freeze', { frozen: fc.boolean() }),
    kind('takeReward', { choice: small(3) }),
    kind('bench', { piece }),
    kind('bench', { piece, slot: small(11) }),
    kind('equip', { item: piece, unit: piece, replace: small(2) }),
    kind('reshape', { tile }),
    kind('lure', { lured: fc.boolean() }),
    kind('vote', { site: small(3) }),
    kind('give', { piece, seat: small(2) }),
    kind('orderMove', { unit: piece, to: tile }),
    kind('orderArt', { art: choice, unit: piece, at: tile }),
    kind('pause', { paused: fc.boolean() }),
    kind('speed', { speed: fc.constantFrom(1, 2, 4) }),
  ];
  const command = fc.oneof(...common.map((arbitrary) => ({ arbitrary, weight: 6 })), ...rare);

  it('is refused and changes nothing, or leaves a lawful match', () => {
    const tally = { applied: new Set(), refused: new Set() };
    const moves = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 1, 2), command), {
      minLength: 150,
      maxLength: 150,
    });
    const { acts, eventRounds, objectiveRounds } = tuning.lengths.full;
    const anyRound = fc.constantFrom(2, acts[0], eventRounds[1], objectiveRounds[0], acts.at(-1));
    const property = fc.property(
      anyRound,
      fc.constantFrom(...ruleset.maps.all),
      moves,
      (round, map, sent) => {
        const game = table({ round, seats: 'hh', map });
        game.seat.credits = 60;
        game.gain(
          { act: 'earthworks', square: 'obstacle', count: 4 },
          ...Array(6).fill({ act: 'recruit', tier: 2 }),
        );
        game.gain(...Array(5).fill({ act: 'item', tier: 5 }));
        if (round === acts[0]) game.fight();
        let hash = hashState(game.match);
        for (const [seat, each] of sent) {
          const result = applyCommand(game.match, seat, commandSchema.parse(each));
          if (result.ok) {
            tally.applied.add(each.type);
            game.wait(4);
            expect(brokenInMatch(game.match)).toEqual([]);
            expect(viewOf(game.match, seat).you).toBe(seat);
            hash = hashState(game.match);
          } else {
            tally.refused.add(result.refusal.code);
            expect(hashState(game.match)).toBe(hash);
          }
        }
      },
    );
    fc.assert(property, { seed: 7, numRuns: 16, endOnFailure: true });
    expect([...tally.applied]).toEqual(expect.arrayContaining(['vote', 'lure']));
    expect(tally.applied.size).toBeGreaterThan(10);
    expect(tally.refused.size).toBeGreaterThan(15);
  });
});
