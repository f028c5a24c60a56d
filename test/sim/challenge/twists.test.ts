/** Each twist's rule, beside the same table without it. */
import { describe, expect, it } from 'vitest';
import { hasStatus } from '../../../sim/battle/statuses/statuses.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { advance } from '../../../sim/expedition/advance.ts';
import { roundSpecOf } from '../../../sim/expedition/fights/specs.ts';
import { beginRound } from '../../../sim/expedition/phases.ts';
import { cardOf } from '../../../sim/expedition/unitCards.ts';
import { expeditionMode } from '../../../sim/match/expedition.ts';
import { toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';
import { elite, grunt, open, recruits, table, tuning } from '../expedition/table.ts';

const waveOf = (twists, options) => table({ twists, ...options }).match.wave;
const quickStart = (twists) => open({ twists, doctrine: tuning.defaultDoctrine });
const partsOf = (unit) => ruleset.units.get(unit).parts.map((part) => ruleset.parts.get(part));
const reachOf = (unit) =>
  partsOf(unit).find(({ kind, type }) => kind === 'weapon' && type !== 'repair')?.range.max;
const [blocker] = recruits(({ id, chassis }) => reachOf(id) === 1 && ruleset.parts.get(chassis).block);
const [gunner] = recruits(({ id }) => reachOf(id) >= 3);

function afterPreps(twists, preps) {
  const game = table({ twists });
  game.grant(gunner);
  for (let prep = 1; prep < preps; prep++) beginRound(game.match);
  return game;
}

/** A battle at its first tick: one machine in the way of so many enemies. */
function battleOf(
  twists,
  { enemy = grunt, count = 1, machine = blocker, x = 6, round = 1, hasArmy, ...group } = {},
) {
  const game = table({ twists, round });
  game.deploy(game.grant(machine, 2), x, 3);
  game.send(enemy, count);
  Object.assign(game.match.wave.groups[0], group);
  if (hasArmy) game.arm(5);
  game.readyAll();
  const [field] = game.match.battle.fields;
  const sideOf = (side) => field.teams[side].units.filter(({ state }) => state !== 'commander');
  return {
    ...game,
    field,
    machine: sideOf(0)[0],
    friends: () => sideOf(0),
    foes: () => sideOf(1),
    /** Whether it came true before the battle's end. */
    until(holds) {
      while (game.match.battle && !field.ending && !holds()) advance(game.match);
      return Boolean(holds());
    },
  };
}

const isChangedBy = (twist) => (unit) => unit.modifiers.some(({ source }) => source.id === twist);

/** The tick in which the first enemy of a crowd falls, with the others close behind it. */
function firstKillOf(twists) {
  const battle = battleOf(twists, { count: 12, round: 2 });
  let before;
  battle.until(() => {
    if (battle.foes().some(({ state }) => state === 'gone')) return true;
    before = new Map([battle.machine, ...battle.foes()].map((unit) => [unit, unit.health]));
    return false;
  });
  const lossOf = (unit) => (before.get(unit) ?? unit.health) - unit.health;
  return { ...battle, lossOf, others: battle.foes().filter(({ state }) => state === 'standing') };
}

/** Whether each twist's rule holds in a run with these twists. */
const RULES = {
  'armed-elites'(twisted) {
    const cardFor = (enemy) =>
      cardOf(table({ twists: twisted }).match, { kind: 'penned', enemy }).look.blueprint;
    const battle = battleOf(twisted, { enemy: elite.id });
    battle.wait(2);
    expect(battle.foes()[0].kit.look.blueprint).toEqual(cardFor(elite.id));
    expect(cardFor(grunt).parts).toHaveLength(ruleset.enemies.get(grunt).parts.length);
    return cardFor(elite.id).parts.length === elite.parts.length + 1;
  },
  'late-gate'(twisted) {
    return [5, 13].every((round) => {
      const game = table({ twists: twisted, round });
      const { lateGate, groups } = game.match.wave;
      if (!lateGate) return false;
      const [{ spawns }] = roundSpecOf(ruleset, game.view(), '').fields;
      const ticks = spawns.filter(({ gate }) => gate === lateGate.gate).map(({ tick }) => tick);
      expect(groups.filter(({ second }) => second >= lateGate.second)).toHaveLength(1);
      return Math.min(...ticks) === toTicks(lateGate.second);
    });
  },
  'warden-fury'(twisted) {
    const battle = battleOf(twisted, { enemy: ruleset.wardens.all[0].id, role: 'warden' });
    battle.wait(2);
    const [warden] = battle.foes();
    battle.machine.health = battle.machine.stats.health = 1e6;
    warden.health = Math.round(warden.stats.health * 0.55);
    const isFurious = battle.until(() => warden.shield > 0);
    if (isFurious) expect(warden.health).toBeLessThan(warden.stats.health / 2);
    return isFurious && hasStatus(battle.machine, 'stun');
  },
  strangers(twisted) {
    const { wave, sites } = table({ twists: twisted, round: 5 }).match;
    return wave.groups.some(({ enemy }) => !sites[0].families.includes(ruleset.enemies.get(enemy).family));
  },
  shrapnel(twisted) {
    const { lossOf, machine } = firstKillOf(twisted);
    return lossOf(machine) >= Math.floor(machine.stats.health * 0.04);
  },
  'cold-start': (twisted) => battleOf(twisted).machine.charge === 0,
  vengeance: (twisted) => firstKillOf(twisted).others.some(isChangedBy('vengeance')),
  'no-spares'(twisted) {
    const battle = battleOf(twisted, { count: 12, round: 10 });
    expect(battle.until(() => battle.machine.state === 'wreck')).toBe(true);
    return battle.machine.wreck.until > battle.match.battle.limit;
  },
  'open-gates': (twisted) => new Set(waveOf(twisted, { round: 3 }).groups.map(({ gate }) => gate)).size === 3,
  stampede: (twisted) => waveOf(twisted, { round: 6 }).groups.every(({ second }) => second <= 5),
  'skeleton-crew': (twisted) =>
    table({ twists: twisted }).view().seats[0].boardLimit === tuning.room.board - 2,
  'hand-to-mouth'(twisted) {
    const { carry, rerollCost } = table({ twists: twisted }).view().own;
    return carry === 0 && rerollCost === tuning.shop.rerollCost + 1;
  },
  fog(twisted) {
    const battle = battleOf(twisted, { x: 1 });
    battle.wait(2);
    const wasCamouflaged = hasStatus(battle.foes()[0], 'camouflage');
    battle.wait(5);
    return wasCamouflaged && !hasStatus(battle.foes()[0], 'camouflage');
  },
  regrowth(twisted) {
    const battle = battleOf(twisted, { x: 1, round: 5 });
    battle.wait(1.5);
    const [foe] = battle.foes();
    foe.health = 10;
    battle.wait(2);
    return foe.health > 10;
  },
  'head-start': (twisted) => quickStart(twisted).view().own.odds.length === 3,
  'window-shopping': (twisted) => afterPreps(twisted, 2).view().own.freeRerolls === 4,
  'production-line': (twisted) => afterPreps(twisted, 2).all('unit').length === 2,
  scrapyard: (twisted) => afterPreps(twisted, 4).seat.rack.length === 2,
  sappers: (twisted) => afterPreps(twisted, 3).view().own.earthworks.join() === 'obstacle,hole',
  'chain-reaction'(twisted) {
    const { lossOf, others } = firstKillOf(twisted);
    return others.some((foe) => lossOf(foe) >= Math.floor(foe.stats.health / 10));
  },
  'thin-air'(twisted) {
    const battle = battleOf(twisted, { round: 8 });
    battle.machine.health = battle.machine.stats.health = 1e6;
    battle.until(() => battle.foes()[0]?.blocker);
    const [foe] = battle.foes();
    foe.health = foe.stats.health = 1e6;
    const { x } = foe.tile;
    return hasStatus(foe, 'sliding') && battle.until(() => foe.tile.x > x);
  },
  'opening-salvo'(twisted) {
    const battle = battleOf(twisted, { machine: gunner, round: 8 });
    battle.until(() => {
      battle.machine.charge = Math.min(battle.machine.charge, battle.machine.kit.skill.cost - 1);
      return battle.machine.tally.casts > 0;
    });
    return battle.machine.tally.casts === 1;
  },
  'war-room'(twisted) {
    const battle = battleOf(twisted, { count: 12, round: 5, x: 1 });
    const [force] = battle.field.forces;
    force.commandPoints = 0;
    battle.wait(16);
    return quickStart(twisted).seat.arts.length === tuning.startingArts.length + 2 && force.commandPoints > 0;
  },
  turncoats(twisted) {
    const battle = battleOf(twisted, { count: 12, hasArmy: true });
    return battle.until(() => battle.friends().some(({ kit }) => kit.look.id === grunt));
  },
};

describe.each(ruleset.twists.all.map(({ id }) => id))('the twist %s', (id) => {
  it('has its rule, which a run without it lacks', () => {
    expect({ with: RULES[id]([id]), without: RULES[id]([]) }).toEqual({ with: true, without: false });
  });
});

it('there are 24 twists, of both tempers', () => {
  expect(ruleset.twists.all).toHaveLength(24);
  expect(new Set(ruleset.twists.all.map(({ temper }) => temper)).size).toBe(2);
});

it.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'three twists at a time play to the end, and are saved in mid-battle: %i',
  (index) => {
    const twists = ruleset.twists.all.filter((_, place) => place % 8 === index).map(({ id }) => id);
    let saved;
    const { match } = playExpedition(ruleset, {
      seed: 'twisted',
      difficulty: 'normal',
      length: 'short',
      twists,
      players: 1,
      bot: 'random',
      onTick(played) {
        if (played.round === 2 && played.battle?.tick === toTicks(8)) saved = JSON.stringify(played);
      },
    });
    expect(match.phase).toBe('results');
    expect(JSON.stringify(expeditionMode.restore(ruleset, JSON.parse(saved)).state)).toBe(saved);
  },
);

it('an elite that leaks keeps its second part in the joint defence', () => {
  const game = table({ seats: 'hh', twists: ['armed-elites'] });
  game.at(1).arm();
  game.send(elite.id, 1);
  game.readyAll();
  game.finishBattle();
  expect(game.match.fight.kind).toBe('jointDefence');
  expect(game.match.battle.fields[0].spawns[0].kit.look.blueprint.parts).toHaveLength(elite.parts.length + 1);
});
