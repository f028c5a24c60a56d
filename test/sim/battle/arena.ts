/**
 * Builds small battles from a picture. `B` is a beacon, `G` a gate, a digit is the machine with that number,
 * and the rest is a map file. A picture with no beacon is a Skirmish, where the letters a to f are the second side.
 *
 *   const fight = arena(['B.1..G'], { machines: { 1: unit({ weapon: { attack: 50 } }) }, enemies: [foe()] });
 *   fight.seconds(5);
 */
import { expect } from 'vitest';
import { effectSchema } from '../../../content/schema/effects.ts';
import { createBattle } from '../../../sim/battle/create.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { inspectUnit } from '../../../sim/battle/view/inspect.ts';
import { brokenInvariants } from '../../../sim/battle/invariants.ts';
import { giveOrder } from '../../../sim/battle/orders/orders.ts';
import { outcomeOf } from '../../../sim/battle/outcome/buildOutcome.ts';
import { step } from '../../../sim/battle/step.ts';
import { bareKit } from '../../../sim/blueprint/kit.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';

export const rules = (effects = [], id = 'test') =>
  effects.map((effect) => ({ source: { kind: 'unit', id }, level: 1, effect: effectSchema.parse(effect) }));

const weapon = ({ shape = 'ring', min = 0, max = 3, ...rest } = {}) => ({
  part: 'test-gun',
  voice: 'bullet',
  type: 'kinetic',
  attack: 10,
  interval: 1,
  range: { shape, min, max },
  shotCost: 0,
  lobbed: false,
  hits: 'any',
  splash: 0,
  knockback: 0,
  stun: 0,
  shred: 0,
  batteryDamage: 0,
  buildUp: null,
  windUp: 0,
  ammunition: null,
  homing: 0,
  fuse: 0,
  ...rest,
});

/** A kit from plain numbers: by default an unarmed machine that holds its place and blocks nothing. */
export function unit({
  id = 'machine',
  kind = 'machine',
  tier = 1,
  tags = [],
  locomotion = 'walker',
  size = 1,
  weight = 10,
  apart = false,
  weapon: gun,
  weapons = gun ? [gun] : [],
  skill,
  effects,
  modifiers = [],
  targeting = 'nearest',
  movement = 'hold',
  standoff = 0,
  ...body
} = {}) {
  const look = {
    kind,
    id,
    rank: 1,
    livery: 'test',
    blueprint: { chassis: { part: 'test', level: 1 }, parts: [] },
    items: [],
  };
  return {
    look,
    tier,
    tags,
    locomotion,
    size,
    weight,
    apart,
    base: { ...bareKit(ruleset, look).base, health: 1000, speed: 1, move: 2, capacity: 100, ...body },
    modifiers: modifiers.map((modifier) => ({
      source: { kind: 'part', id: 'test' },
      flat: 0,
      percent: 0,
      ...modifier,
    })),
    weapons: weapons.map(weapon),
    skill: skill ? { part: 'test-skill', level: 1, cost: 30, cooldown: 0, needs: null, ...skill } : null,
    brain: { targeting, movement, standoff },
    rules: rules(effects),
  };
}

/** The same, for an enemy that marches to the beacon. */
export const foe = (traits = {}) => unit({ id: 'enemy', kind: 'enemy', movement: 'march', ...traits });

function find(rows, pattern) {
  return rows.flatMap((row, z) =>
    row.split('').flatMap((symbol, x) => (pattern.test(symbol) ? { symbol, x, z } : [])),
  );
}

/**
 * A machine is a kit or `{ kit, ...fields of MachineSpec, seat }`; an enemy is a kit or `{ kit, second, ...fields of Spawn }`.
 * `commander` is a list of effects for seat 0's commander. `zones` defaults to one board, without its edge columns.
 */
export function fieldSpec(
  rows,
  { machines = {}, enemies = [], commander, arts = [], layers = {}, members = {}, zones, summons } = {},
) {
  const plateau = createPlateau(
    'arena',
    rows.map((row) => row.replaceAll(/[BG1-9a-f]/g, '.')),
  );
  const tiles = (pattern) => find(rows, pattern).map(({ x, z }) => ({ x, z }));
  const entries = Object.entries(machines).map(([symbol, entry]) => {
    const side = /\d/.test(symbol) ? 0 : 1;
    const [tile] = tiles(new RegExp(symbol));
    const piece = Number.parseInt(symbol, 16);
    return {
      piece,
      side,
      seat: side,
      tile,
      facing: side ? 'west' : 'east',
      rules: [],
      ...(entry.kit ? entry : { kit: entry }),
    };
  });
  const seats = [...new Set([0, ...entries.map(({ seat }) => seat)])];
  return {
    layout: {
      plateau,
      zones: zones ?? [{ seat: 0, from: 1, to: plateau.width - 2, mirrored: false }],
      beacons: tiles(/B/),
      gates: tiles(/G/),
    },
    forces: seats.map((seat) => ({
      seat,
      side: entries.find((entry) => entry.seat === seat)?.side ?? 0,
      machines: entries.filter((entry) => entry.seat === seat),
      rules: seat === 0 ? rules(commander) : [],
      layers,
      members,
      arts,
    })),
    spawns: enemies.map((entry) => {
      const { second = 0, ...spawn } = entry.kit ? entry : { kit: entry };
      return { tick: toTicks(second), gate: 0, beacon: 0, seat: 0, modifiers: [], bounty: 0, ...spawn };
    }),
    summons,
  };
}

export function arena(rows, { seed = 'arena', limit = 300, assault, ...field } = {}) {
  return watch(
    createBattle(ruleset, { seed, limit: toTicks(limit), fields: [fieldSpec(rows, field)], assault }),
  );
}

/** Steps a battle with its invariants checked on every tick, and keeps its first field's events. */
export function watch(battle) {
  const [field] = battle.fields;
  const log = [];
  const everyone = () => field.teams.flatMap((team) => team.units);
  const fight = {
    battle,
    field,
    ticks(count) {
      for (let left = count; left > 0 && !battle.over; left--) {
        step(battle);
        log.push(...field.events);
        const broken = brokenInvariants(battle);
        if (broken.length > 0) expect(broken).toEqual([]);
      }
      return fight;
    },
    seconds: (count) => fight.ticks(toTicks(count)),
    /** Fails if the battle ends first. */
    until(isDone) {
      while (!isDone() && !battle.over) fight.ticks(1);
      expect(Boolean(isDone()), 'the battle ended first').toBe(true);
      return fight;
    },
    finish: () => fight.ticks(battle.limit),
    /** By its symbol in the picture. */
    machine: (symbol) => everyone().find(({ piece }) => piece === Number.parseInt(symbol, 16)),
    /** In the order of spawning, offspring included. */
    enemy: (index = 0) => field.teams[1].units[index],
    /** Everyone who has been on the field with this content id. */
    named: (id) => everyone().filter(({ kit }) => kit.look.id === id),
    events: (type, fields = {}) =>
      log.filter(
        (event) =>
          event.type === type && Object.entries(fields).every(([key, value]) => event[key] === value),
      ),
    card: ({ id }) => inspectUnit(battle, 0, id),
    frame: () => frameOf(battle, 0, []),
    order: (order, seat = 0) => giveOrder(battle, seat, order),
    outcome: () => outcomeOf(battle),
  };
  return fight;
}

export const statusesOf = ({ statuses }) => statuses.map(({ status }) => status);
export const lost = ({ health, stats }) => stats.health - health;
