/**
 * Sets up an Expedition and plays it by commands. Seats are a string: `h` is a human and `b` a bot.
 *
 *   const game = table({ seats: 'hh' }); // in the first prep, with no doctrine
 *   game.buy(recruits(1)[0]);
 */
import { expect } from 'vitest';
import { loadRuleset } from '../../../content/ruleset.ts';
import { layOut } from '../../../sim/bots/standard/layouts.ts';
import { survey } from '../../../sim/bots/standard/survey.ts';
import { advance } from '../../../sim/expedition/advance.ts';
import { applyCommand } from '../../../sim/expedition/apply.ts';
import { createExpedition } from '../../../sim/expedition/create.ts';
import { takeCard } from '../../../sim/expedition/takeCard.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { beginRound } from '../../../sim/expedition/phases.ts';
import { gainItem, gainPart, gainUnit } from '../../../sim/expedition/pieces/holdings.ts';
import { tidy } from '../../../sim/expedition/pieces/tidy.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { drawWave } from '../../../sim/expedition/waves.ts';
import { hashState } from '../../../sim/hash.ts';
import { toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';
import { drawLure } from '../../../sim/expedition/waveRoles.ts';

export const tuning = ruleset.expedition;

/** Recruits that do nothing between battles, and so disturb no count. */
export const recruits = (fits = () => true) =>
  ruleset.units.all
    .filter((unit) => unit.trait.runEffects.length === 0 && !unit.placedSummon)
    .filter((unit) => !unit.roles.some((role) => ruleset.bonds.get(role).countsBench))
    .filter(fits)
    .toSorted((a, b) => a.tier - b.tier)
    .map((unit) => unit.id);

/** Items that merge, and do nothing between battles. */
export const plainItems = ruleset.items.all
  .filter(({ id, origin }) => !origin && ruleset.parts.get(id).runEffects.length === 0)
  .filter(({ id }) => ruleset.parts.get(id).modifiers.some((each) => Array.isArray(each.percent)))
  .map(({ id }) => id);

/** The item whose run effects hold such an action. */
export const itemThat = (fits) =>
  ruleset.items.all.find(({ id }) => ruleset.parts.get(id).runEffects.some((effect) => effect.do.some(fits)))
    .id;

export function finish(thought) {
  let next = thought.next();
  while (!next.done) next = thought.next();
  return next.value;
}

export function open({ seats = 'h', ...options } = {}) {
  return play(
    withChangeableRuleset(
      createExpedition(ruleset, {
        seed: 'table',
        difficulty: 'normal',
        length: 'full',
        timers: true,
        seats: seats
          .split('')
          .map((kind, index) => ({ name: `P${index}`, kind: kind === 'h' ? 'human' : 'bot' })),
        ...options,
      }),
    ),
  );
}

function withChangeableRuleset(match) {
  return Object.defineProperty({ ...match }, 'ruleset', { value: match.ruleset, writable: true });
}

/** At the start of a round, on open ground unless `rows` says otherwise, or `map` is one of the content's. */
export function table({ round = 1, rows = Array(7).fill('.'.repeat(11)), map, ...options } = {}) {
  const game = open(options);
  const { match } = game;
  if (map) match.sites[0].map = map.id;
  for (const seat of match.seats) {
    seat.layout = homeLayoutOf(
      map ?? { id: 'table', rows, beacon: 3, gates: [0, 3, 6].map((z) => ({ x: 10, z })) },
      seat.index,
    );
    seat.life = seat.maxLife = 30;
  }
  match.round = round;
  match.wave = drawWave(ruleset, match, []);
  // Every seat meets the same wave, which `send` can replace.
  match.mixes = [];
  match.lure = drawLure(ruleset, match);
  beginRound(match);
  return game;
}

export function play(match) {
  const game = { match, ...chair(match, 0), at: (index) => chair(match, index) };
  const readyAll = () => {
    for (const seat of match.seats)
      if (!seat.closed) applyCommand(match, seat.index, { type: 'ready', ready: true });
  };
  const finishBattle = () => {
    const { battleId } = match;
    while (match.battle && match.battleId === battleId) advance(match);
  };
  return Object.assign(game, {
    readyAll,
    finishBattle,
    wait(seconds) {
      for (let tick = 0; tick < toTicks(seconds); tick++) advance(match);
    },
    /** Plays the round out, a joint defence included. */
    fight() {
      readyAll();
      while (match.battle) finishBattle();
    },
    /** Replaces the coming wave with so many of one enemy. */
    send(enemy, count) {
      match.mixes = [];
      match.wave = {
        ...match.wave,
        groups: [{ enemy, count, gate: 1, second: 1, bounty: 0 }],
        openGates: [1],
      };
    },
  });
}

function chair(match, index) {
  const seat = match.seats[index];
  const latest = () => seat.pieces.at(-1).id;
  const self = {
    seat,
    view: () => viewOf(match, index),
    piece: (id) => seat.pieces.find((piece) => piece.id === id),
    all: (kind) => seat.pieces.filter((piece) => piece.kind === kind),
    bond: (id) => self.view().seats[index].bonds.find((bond) => bond.id === id),
    do(command) {
      expect(applyCommand(match, index, command).refusal).toBeUndefined();
    },
    /** The code with which a command is refused. It must have changed nothing. */
    refused: (command) => {
      const before = hashState(match);
      const { refusal } = applyCommand(match, index, command);
      expect(hashState(match)).toBe(before);
      return refusal?.code;
    },
    offer(of, kind = 'unit') {
      seat.shop.wares[0] = { kind, of };
    },
    /** Buys it with credits that are found for the purpose. */
    buy(of, kind = 'unit') {
      self.offer(of, kind);
      seat.credits += self.view().own.offers[0].price;
      self.do({ type: 'buy', slot: 0 });
      return latest();
    },
    grant(of, level = 1) {
      const { id } = match.ruleset.units.find(of)
        ? gainUnit(match.ruleset, seat, of, level)
        : gainItem(match.ruleset, seat, of, level);
      tidy(match, seat);
      return id;
    },
    /** Puts a part on the rack, and gives its id. */
    rack(part) {
      gainPart(seat, part);
      return seat.rack.at(-1).id;
    },
    deploy(piece, x, z, facing = 'east') {
      self.do({ type: 'deploy', piece, tile: { x, z }, facing });
      return piece;
    },
    field: (units, level = 1) => units.map((of, count) => self.deploy(self.grant(of, level), 1 + count, 0)),
    wear(unit, item, level = 1) {
      self.do({ type: 'equip', item: self.grant(item, level), unit });
    },
    fillBench() {
      for (const of of recruits().toReversed()) {
        if (seat.pieces.filter(({ place }) => place.on === 'bench').length < tuning.room.bench)
          self.grant(of);
      }
    },
    /** Puts the match under a ruleset that has one more entry, and gives that entry's id. */
    invent(kind, entry) {
      const id = `invented-${match.ruleset[kind].all.length}`;
      const added = { [`data/${kind}/${id}.json`]: [{ ...entry, id }] };
      match.ruleset = loadRuleset([match.ruleset.source.files, added]);
      return id;
    },
    /** Takes a card that is made up of these run effects. */
    hold(runEffects, grants = []) {
      const card = { kind: 'tactic', rounds: { from: 99, to: 99 }, runEffects, grants };
      takeCard(match, seat, self.invent('cards', card));
    },
    gain: (...actions) => self.hold([{ on: 'gain', do: actions }]),
    /** Fields an army that is far too strong for the early rounds. */
    arm(size = 6) {
      self.field(recruits().slice(-size), 3);
      self.layOut();
    },
    /** Moves the fielded units to where a bot would put them. */
    layOut() {
      const posts = layOut(finish(survey(match.ruleset, self.view().seats[index])), { line: 3, spacing: 0 });
      for (const { piece, tile, facing } of posts) self.piece(piece).place = { on: 'board', tile, facing };
    },
  };
  return self;
}

/** The plainest enemy on foot, and an elite. */
export const grunt = ruleset.enemies.all.find(
  ({ threat, fromRound, chassis, effects }) =>
    threat <= 1.3 &&
    fromRound === 1 &&
    effects.length === 0 &&
    ruleset.parts.get(chassis).locomotion === 'walker',
).id;
export const elite = ruleset.enemies.get('piledriver');
