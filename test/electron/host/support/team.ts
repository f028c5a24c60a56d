/** A team in a prep that is arranged so that every command of teamwork can be sent, and a count of what it has. */
import { tilesOf } from '../../../../sim/board/plateau.ts';
import { createBot } from '../../../../sim/bots/bot.ts';
import { dealings } from '../../../../sim/bots/randomTeamwork.ts';
import { applyCommand } from '../../../../sim/expedition/apply.ts';
import { fieldedOf } from '../../../../sim/expedition/pieces/holdings.ts';
import {
  objectionToRefit,
  objectionToRemoval,
  usualSlotFor,
} from '../../../../sim/expedition/queries/refitting.ts';
import { waveFor } from '../../../../sim/expedition/seatWave.ts';
import { pickOne } from '../../../../sim/random.ts';
import { grunt, recruits, table } from '../../../sim/expedition/table.ts';
import { copyMatch } from '../../../support/copyMatch.ts';
import { ruleset } from '../../../support/ruleset.ts';
import { until } from './client.ts';
import { coopRun, done } from './hosts.ts';

const NAMES = ['Bo', 'Cy', 'Di'];
const group = (count, second, bounty = 0) => ({ enemy: grunt, count, gate: 1, second, bounty });

/**
 * Every army holds whatever is traded to it. The last seat leaks all the same: one enemy of its wave, which cannot be
 * traded, has not set out when time is up. Nothing can merge, since all that is held has the top rank.
 */
function arrangedTable(seats) {
  const game = table({ seats: 'h'.repeat(seats), timers: false });
  const { match } = game;
  match.mixes = match.seats.map(() => [group(1, 3), group(2, 4)]);
  match.mixes.at(-1).push(group(1, 500, 1));
  for (const { index } of match.seats) {
    const chair = game.at(index);
    chair.arm(4);
    chair.grant(recruits()[0], 3);
    const [unit] = chair.all('unit');
    const parts = ruleset.refits.all.filter(
      ({ id }) => ruleset.parts.get(id).kind === 'augment' && fits(chair.seat, unit, id),
    );
    for (const { id } of parts.slice(0, 2)) chair.rack(id);
    Object.assign(chair.seat, { credits: 99, undo: [] });
    chair.seat.shop.wares = [
      { kind: 'unit', of: recruits()[1 + index] },
      { kind: 'part', of: parts[0].id },
    ];
  }
  return match;
}

function fits({ layout }, unit, part) {
  return !objectionToRefit(ruleset, layout, unit, part, usualSlotFor(ruleset, layout, unit, part));
}

const tables = {};

export function arrangedTeam(seats) {
  return copyMatch((tables[seats] ??= arrangedTable(seats)));
}

/** Puts a match that has just begun into that prep. */
export function arrangeTeam({ state }, seats) {
  Object.assign(state, arrangedTeam(seats), { revision: state.revision + 1 });
}

/** Its players, who have all seen the prep. It is saved. */
export async function teamRun(host, seats) {
  const players = await coopRun(host, NAMES.slice(0, seats - 1));
  arrangeTeam(host.matches[0], seats);
  await done(players[0].lead('lock', { locked: false }));
  await until(() => players.every(({ seat }) => seat.rack.length > 0));
  return players;
}

/** Gives the function that picks, for a view, any command that moves a thing about or asks for one. */
export function dealer(seed, you) {
  const bot = createBot('random', seed, you);
  return (view) => {
    const seat = view.seats[you];
    const units = fieldedOf(seat.pieces);
    const kinds = [
      ...dealings({ ruleset, bot, view, seat, own: view.own }),
      units.flatMap((unit) =>
        seat.rack
          .filter(({ of }) => fits(seat, unit, of))
          .map(({ id }) => ({ type: 'refit', part: id, unit: unit.id })),
      ),
      units.flatMap((unit) =>
        (unit.refits ?? [])
          .filter(({ slot }) => !objectionToRemoval(ruleset, seat.layout, unit, slot))
          .map(({ slot }) => ({ type: 'removeRefit', unit: unit.id, slot })),
      ),
      units.map(({ id }) => ({ type: 'rename', unit: id, name: `Zo\u00eb ${id}` })),
      seat.reserve ? [{ type: 'clearReserve' }] : [],
      view.trades
        .filter(({ from, to }) => to === null && from !== you)
        .map(({ from }) => ({ type: 'decline', seat: from, reason: 'no' })),
    ];
    const possible = kinds.filter((commands) => commands.length > 0);
    return pickOne(bot.stream, pickOne(bot.stream, possible));
  };
}

/** Every enemy, machine and part that a team has in prep, whoever holds it. What is in a shop counts too. */
export function censusOf(match) {
  const things = match.seats.flatMap((seat) => [
    ...waveFor(match, seat).groups.flatMap(({ enemy, count }) => Array(count).fill(enemy)),
    ...seat.shop.wares.flatMap((ware) => (ware?.kind === 'unit' ? `${ware.of} 1` : (ware?.of ?? []))),
    ...seat.rack.map(({ of }) => of),
    ...seat.pieces.flatMap(({ of, level, refits = [] }) => [
      `${of} ${level}`,
      ...refits.map(({ part }) => part),
    ]),
  ]);
  return things.toSorted();
}

/** The machines on a battle's fields, wrecks included, and the enemies that have come or are to come. */
export function headcountOf({ fields }) {
  const [ours, theirs] = [0, 1].map((side) => fields.flatMap(({ teams }) => teams[side].units));
  const machines = ours.filter(
    ({ kit, state, summoner }) =>
      kit.look.kind === 'machine' && summoner === 0 && ['standing', 'wreck'].includes(state),
  );
  const enemies = [...theirs.filter(({ march }) => march), ...fields.flatMap(({ spawns }) => spawns)];
  return { machines: machines.length, enemies: enemies.length };
}

/** Two moments for `playUntil`. */
export const isAbroad = ({ fields }) => fields.some(({ visits }) => visits);
export const isJointDefence = ({ fields }) => fields[0].forces.some(({ onlyCasts }) => onlyCasts);

/** It names the seat's first machine as a reserve for the last seat. */
export function namingReserve({ view, seat }) {
  const [unit] = fieldedOf(seat.pieces);
  return { type: 'setReserve', piece: unit.id, seat: view.seats.length - 1, tile: unit.place.tile };
}

/** A cast that the last seat may make through a helper's machine, in a joint defence that stands still. */
export function castingThroughHelper({ state }) {
  const [{ teams, layout }] = state.battle.fields;
  const { id: unit } = teams[0].units.find(({ piece, state }) => piece !== 0 && state === 'standing');
  const { index, arts } = state.seats.at(-1);
  // A refusal changes nothing, so one copy serves all the tries.
  const trial = copyMatch(state);
  return tilesOf(layout.plateau)
    .map(({ x, z }) => ({ type: 'orderArt', art: arts[0], unit, at: { x, z } }))
    .find((order) => applyCommand(trial, index, order).ok);
}
