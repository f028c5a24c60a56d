import { describe, expect, test } from 'vitest';
import { totalOf } from '../../../sim/battle/outcome/totals.ts';
import { cardOf } from '../../../sim/expedition/unitCards.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { hashState } from '../../../sim/hash.ts';
import { ReplaySeeker } from '../../../sim/replay/replaySeeker.ts';
import { rehearse } from '../../../sim/replay/rehearsal.ts';
import { ruleset } from '../../support/ruleset.ts';
import { opened, recorded } from './recordings.ts';

const run = recorded({ foundry: 'hollow', untilRound: 7 });
const sum = (events) => events.reduce((total, { amount }) => total + amount, 0);

/** Every event of a battle, and the kind of each unit on the player's side, by id. */
function watched(battleList, battleIndex) {
  const { battle, advance } = battleList.matchAtStartOf(battleIndex);
  const [field] = battle.state.fields;
  const events = [];
  while (!battle.state.over) {
    advance();
    events.push(...field.events);
  }
  return { events, ours: new Map(field.teams[0].units.map(({ id, kit }) => [id, kit.look.kind])) };
}

function sumsOf({ events, ours }) {
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const isKill = ({ by, unit, how }) => how !== 'exit' && ours.has(by) && !ours.has(unit);
  return {
    dealt: sum(ofType('hit').filter(({ from }) => ours.has(from))),
    taken: sum(ofType('hit').filter(({ to }) => ours.has(to))),
    repaired: sum(ofType('repair').filter(({ from }) => ours.has(from))),
    kills: ofType('death').filter(isKill).length,
  };
}

describe("a report's totals are the sums of the battle's own events", () => {
  test("in each battle of a run, summons' deeds included", () => {
    const { battleList } = opened(run.text);
    const battles = battleList.battles.map((_, battleIndex) => watched(battleList, battleIndex));
    expect(run.match.history.map(({ seats }) => totalOf(seats[0]))).toMatchObject(battles.map(sumsOf));
    const hitters = battles.flatMap(({ events, ours }) =>
      events.filter(({ type }) => type === 'hit').map(({ from }) => ours.get(from)),
    );
    expect(hitters).toContain('summon');
  });

  test("with the deeds of the commander, who brings a bond's summon", () => {
    const view = viewOf(run.match, 0);
    const bonds = [{ id: 'cinder', members: 6, steps: 3, layers: 0 }];
    const battleList = rehearse(ruleset, { ...view, seats: [{ ...view.seats[0], bonds }] }, 0, 0);
    const [force] = battleList.battles[0].outcome.fields[0].forces;
    expect(force.commander.dealt).toBeGreaterThan(0);
    expect(totalOf(force)).toMatchObject(sumsOf(watched(battleList, 0)));
  });
});

describe('a rehearsal', () => {
  const { match } = run;
  const view = viewOf(match, 0);

  test('leaves the match and its view as they were', () => {
    const before = hashState([match, view]);
    new ReplaySeeker(rehearse(ruleset, view, 0, 0)).seek({
      battleIndex: 0,
      tick: 300,
      watching: 0,
      isJump: false,
    });
    expect(hashState([match, view])).toBe(before);
  });

  test('foretells the leaks that its ghost goes on to show', () => {
    const unguarded = { ...view, seats: [{ ...view.seats[0], pieces: [] }] };
    const battleList = rehearse(ruleset, unguarded, 0, 0);
    const { leaks } = battleList.battles[0].outcome.fields[0];
    const shown = watched(battleList, 0).events.filter(({ type }) => type === 'leak');
    expect(leaks.length).toBeGreaterThan(0);
    expect(shown.map(({ tick }) => tick)).toEqual(leaks.map(({ tick }) => tick));
  });

  test("opens on the player's own machines, as their cards describe them", () => {
    const { id } = view.seats[0].pieces.find(({ kind, place }) => kind === 'unit' && place.on === 'board');
    const subject = { kind: 'piece', seat: 0, piece: id };
    expect(rehearse(ruleset, view, 0, 0).matchAtStartOf(0).card(subject, 0)).toEqual(cardOf(match, subject));
  });
});
