/** Turns a team's run that has just set out into a prep whose outcome is sure. */
import { layOut } from '../../sim/bots/standard/layouts.ts';
import { survey } from '../../sim/bots/standard/survey.ts';
import { beginRound } from '../../sim/expedition/phases.ts';
import { gainPart, gainUnit } from '../../sim/expedition/pieces/holdings.ts';
import { standingTiles } from '../../sim/expedition/queries/deployment.ts';
import { viewOf } from '../../sim/expedition/view.ts';
import { ruleset } from '../support/ruleset.ts';
import { roundsOf } from '../../sim/expedition/calendar.ts';
import { drawMixes, drawWave } from '../../sim/expedition/waves.ts';

const plainUnits = ruleset.units.all
  .filter(({ trait, placedSummon }) => trait.runEffects.length === 0 && !placedSummon)
  .toSorted((a, b) => a.tier - b.tier);

const grunt = ruleset.enemies.all.find(
  ({ threat, fromRound, chassis, effects }) =>
    threat <= 1.3 &&
    fromRound === 1 &&
    effects.length === 0 &&
    ruleset.parts.get(chassis).locomotion === 'walker',
).id;

/** Where a bot would put them. */
function field(match, seat, units, level) {
  for (const { id } of units) {
    const piece = gainUnit(ruleset, seat, id, level);
    const tile = standingTiles(ruleset, seat.layout, piece)[seat.pieces.length];
    piece.place = { on: 'board', tile, facing: 'east' };
  }
  const surveying = survey(ruleset, viewOf(match, null).seats[seat.index]);
  let next = surveying.next();
  while (!next.done) next = surveying.next();
  for (const { piece, tile, facing } of layOut(next.value, { line: 3, spacing: 0 }))
    seat.pieces.find(({ id }) => id === piece).place = { on: 'board', tile, facing };
}

/**
 * The first seat cannot fail to hold. The second has one weak machine, which is twice in the first's shop, and its
 * second group carries salvage.
 */
export function beginUnevenPrep(match) {
  const [strong, weak] = match.seats;
  beginRound(match);
  field(match, strong, plainUnits.slice(-4), 3);
  field(match, weak, plainUnits.slice(0, 1), 1);
  strong.shop.wares.fill({ kind: 'unit', of: plainUnits[0].id }, 0, 2);
  const groupOf = (count) => ({ enemy: grunt, count, gate: match.wave.openGates[0], second: 1, bounty: 0 });
  const salvage = ruleset.refits.all.find(({ from }) => from).id;
  match.mixes = [
    [groupOf(1), groupOf(2)],
    [groupOf(4), { ...groupOf(3), salvage }],
  ];
  match.revision++;
  return { salvage };
}

/** The first seat holds any wave. The second has no piece, and can pay for each machine in its shop. */
export function beginShoppingPrep(match) {
  beginUnevenPrep(match);
  const [, second] = match.seats;
  Object.assign(second, { pieces: [], credits: 10 });
  second.shop.wares.fill({ kind: 'unit', of: plainUnits[0].id });
}

/** A prep that fills a phone: the largest shop, an army with its bonds and a rack. The team cannot survive its battle. */
export function beginCrowdedPrep(match) {
  beginUnevenPrep(match);
  const [first, second] = match.seats;
  match.hadLastStand = true;
  for (const seat of match.seats) Object.assign(seat, { pieces: [], life: 1 });
  field(match, second, plainUnits.slice(0, 5), 1);
  second.shop.level = ruleset.expedition.shop.unitSlots.length;
  const longestFirst = ruleset.units.all.toSorted((a, b) => b.id.length - a.id.length);
  second.shop.wares = longestFirst.slice(0, 6).map(({ id }) => ({ kind: 'unit', of: id }));
  for (const { id } of ruleset.refits.all.slice(0, 2)) gainPart(second, id);
  for (const group of match.mixes[first.index]) group.count = 30;
}

/** The last prep of a run, with an army of ranged and melee machines on each half. */
export function beginBossPrep(match, boss) {
  match.briefing = { ...match.briefing, boss };
  match.round = roundsOf(ruleset, match.length);
  match.wave = drawWave(ruleset, match, []);
  match.mixes = drawMixes(ruleset, match, match.wave, match.seats.length);
  beginRound(match);
  for (const seat of match.seats) {
    seat.pieces = [];
    field(match, seat, plainUnits.slice(-6), 3);
  }
  match.revision++;
}
