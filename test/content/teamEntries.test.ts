/** Every effect of a team doctrine or relic is seen at work in a real round of two seats. */
import { expect, it, vi } from 'vitest';
import { openTick } from '../../sim/battle/tick.ts';
import { takeDown } from '../../sim/battle/units/deaths.ts';
import { allUnits } from '../../sim/battle/units/units.ts';
import { advance } from '../../sim/expedition/advance.ts';
import { takeCard } from '../../sim/expedition/takeCard.ts';
import { updateSharing } from '../../sim/expedition/team/sharing.ts';
import { grunt, recruits, table } from '../sim/expedition/table.ts';
import { ruleset } from '../support/ruleset.ts';
import { teamExhibits } from './exhibits.ts';

const worked = vi.hoisted(() => new Set());

vi.mock('../../sim/expedition/effects/actions.ts', async (importOriginal) => {
  const { perform } = await importOriginal();
  return {
    perform(match, seat, firing) {
      const before = JSON.stringify(seat);
      const triggers = perform(match, seat, firing);
      if (JSON.stringify(seat) !== before) worked.add(firing.effect);
      return triggers;
    },
  };
});

/** The two swap gifts. The first takes a group, reinforces the second, and then fights its leaks with a machine down. */
function playRound(game) {
  const { match } = game;
  const [strong, weak] = [game.at(0), game.at(1)];
  strong.arm(5);
  const reserve = strong.deploy(strong.grant('stoker'), 1, 6);
  const guard = weak.deploy(weak.grant('stoker'), 5, 3);
  strong.do({ type: 'give', piece: strong.grant(recruits()[0]), seat: 1 });
  weak.do({ type: 'give', piece: weak.grant(recruits()[1]), seat: 0 });
  const groupOf = (enemy, count, gate) => ({ enemy, count, gate, second: 1, bounty: 0 });
  match.mixes = [
    [groupOf(grunt, 1, 1)],
    [groupOf(grunt, 2, 1), groupOf('piledriver', 2, 1), groupOf(grunt, 4, 0)],
  ];
  weak.do({ type: 'offerGroup', group: 0 });
  strong.do({ type: 'takeGroup', from: 1, group: 0 });
  strong.do({ type: 'setReserve', piece: reserve, seat: 1, tile: { x: 7, z: 2 } });
  game.readyAll();

  const [home, away] = match.battle.fields;
  const sturdy = away.teams[0].units.find(({ piece }) => piece === guard);
  while (match.battle) {
    const { fields, tick, over } = match.battle;
    for (const unit of fields.flatMap(allUnits))
      for (const [index, { effect }] of unit.kit.rules.entries())
        if (unit.uses[index].fired > 0) worked.add(effect);
    // Until the reserve comes, the second seat's machine stays alive, wounded.
    if (!away.visits && sturdy.state === 'standing') sturdy.health = Math.ceil(sturdy.stats.health * 0.65);
    const [, spare] = home.teams[0].units;
    if (over && spare.state === 'standing') takeDown(openTick(match.ruleset, home, tick), spare);
    advance(match);
  }
}

it('there are four team doctrines and eight team relics', () => {
  const counts = [ruleset.doctrines, ruleset.cards].map(
    ({ all }) => all.filter((each) => each.forTeams).length,
  );
  expect(counts).toEqual([4, 8]);
});

it.each(teamExhibits)('$name does all that it says', ({ doctrine, card, inBattle, runEffects }) => {
  const game = table({ seats: 'hh' });
  if (card) takeCard(game.match, game.seat, card);
  else game.seat.doctrine = doctrine;
  updateSharing(game.match);
  playRound(game);
  expect(game.match.history.map(({ kind }) => kind)).toEqual(['wave', 'jointDefence']);
  expect([...inBattle, ...runEffects].filter((effect) => !worked.has(effect))).toEqual([]);
});
