/** A real Expedition in its first prep, with an exhibit on the board. */
import { applyCommand } from '../../sim/expedition/apply.ts';
import { createExpedition } from '../../sim/expedition/create.ts';
import { fireGain } from '../../sim/expedition/effects/triggers.ts';
import { takeCard } from '../../sim/expedition/takeCard.ts';
import { homeLayoutOf } from '../../sim/expedition/fights/fields.ts';
import { gainItem, gainPart, gainUnit } from '../../sim/expedition/pieces/holdings.ts';
import { ruleset as own } from '../support/ruleset.ts';

const GATES = [0, 3, 6].map((z) => ({ x: 10, z }));

/** One lane, so that every enemy meets the first post on it. The perch overlooks it. */
const LANE = [
  '.ooooooooo.',
  '.oooooo^oo.',
  '.ooooo...o.',
  '...........',
  '.ooooo...o.',
  '.oooooo.oo.',
  '.ooooooooo.',
];

export function quickStart(seed, doctrine = own.expedition.defaultDoctrine) {
  const seats = [{ name: 'Curator', kind: 'human' }];
  return { seed, difficulty: 'normal', length: 'full', seats, timers: false, doctrine };
}

export function command(match, sent) {
  const result = applyCommand(match, 0, sent);
  if (!result.ok) throw new Error(`${JSON.stringify(sent)} was refused: ${result.refusal.code}`);
}

/** `posts` are tried in turn for each piece, which takes the first that is free and that it may stand on. */
export function furnishedMatch({ units, doctrine, card, objective, twists, ruleset = own }, posts) {
  const match = createExpedition(ruleset, { ...quickStart('exhibit', doctrine), twists });
  const [seat] = match.seats;
  seat.layout = homeLayoutOf({ id: 'lane', rows: LANE, beacon: 3, gates: GATES }, 0);
  const free = posts.map(([x, z]) => ({ x, z }));
  const post = (piece) => {
    const index = free.findIndex(
      (tile) => applyCommand(match, 0, { type: 'deploy', piece, tile, facing: 'east' }).ok,
    );
    if (index < 0) throw new Error(`No post will take piece ${piece}`);
    free.splice(index, 1);
  };
  for (const { id, rank, items, isRefitted, refits = [] } of units) {
    const gained = gainUnit(ruleset, seat, id, rank);
    // In a slot past its own, so that every stock part still works.
    if (isRefitted) gained.refits = [{ part: 'thrusters', slot: ruleset.units.get(id).parts.length }];
    const unit = gained.id;
    post(unit);
    for (const { part, level } of items)
      command(match, { type: 'equip', item: gainItem(ruleset, seat, part, level).id, unit });
    for (const part of refits) {
      gainPart(seat, part);
      command(match, { type: 'refit', part: seat.rack.at(-1).id, unit });
    }
  }
  for (const summon of seat.pieces.filter((piece) => piece.kind === 'summon')) post(summon.id);
  // A repair needs something to repair.
  seat.life--;
  if (card) takeCard(match, seat, card);
  if (objective) fireGain(match, seat, ruleset.objectives.get(objective).runEffects);
  return match;
}
