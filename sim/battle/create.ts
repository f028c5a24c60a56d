import { withRuleset, type Ruleset } from '../../content/ruleset.ts';
import { bareKit, kitWith, type Kit } from '../blueprint/kit.ts';
import type { Rule } from '../blueprint/source.ts';
import type { Layout } from '../board/layout.ts';
import type { Side, Tile } from '../board/tile.ts';
import { resolve } from './effects/resolve.ts';
import { createStream } from '../random.ts';
import { changeCharge } from './combat/charge.ts';
import { takeDown } from './units/deaths.ts';
import { enter, wakeRules } from './units/entering.ts';
import { isListening, rebuildIndex } from './units/unitIndex.ts';
import type { BattleSpec, Condition, FieldSpec, ForceSpec } from './spec.ts';
import type { Battle, Field, Force, Team, Unit } from './state.ts';
import { gatherKitSummons, gatherSummons } from './units/summons.ts';
import { openTick, type Tick } from './tick.ts';
import { allUnits, createUnit, emptyGains, enlist } from './units/units.ts';
import { terrainOn } from '../board/terrain.ts';
import { runTerrain } from './effects/terrain.ts';
import { createPairState } from './pair/pairRule.ts';

/** The battle at tick 0, with everyone deployed and all `start` effects run. */
export function createBattle(ruleset: Ruleset, { seed, limit, fields, assault }: BattleSpec): Battle {
  return withRuleset(ruleset, {
    tick: 0,
    limit,
    over: false,
    fields: fields.map((field, index) => createField(ruleset, field, `${seed}/${index}`)),
    assault: assault
      ? {
          bossHealth: assault.bossHealth,
          bossMaxHealth: assault.bossHealth,
          life: assault.life,
          maxLife: assault.life,
        }
      : null,
  });
}

function createField(ruleset: Ruleset, spec: FieldSpec, seed: string): Field {
  const { width, depth } = spec.layout.plateau;
  const createTeam = (): Team => ({
    units: [],
    marks: [],
    marksMade: 0,
    stream: createStream(seed, 'battle'),
    centreTicks: 0,
  });
  const field: Field = {
    layout: spec.layout,
    teams: [createTeam(), createTeam()],
    forces: spec.forces.map((each) => createForce(ruleset, each)),
    holders: Array.from({ length: width * depth }, () => 0),
    spawns: spec.spawns.toSorted((a, b) => a.tick - b.tick).toReversed(),
    summons: {},
    plot: 0,
    leaks: [],
    stirredAt: 0,
    ending: null,
    events: [],
    ...(spec.pairRule && { pair: createPairState(spec.pairRule) }),
  };
  const tick = openTick(ruleset, field, 0);
  const conditions = spec.forces.flatMap((force) => (force.onlyCasts ? [] : deployForce(tick, force)));

  if (terrainOn(ruleset, tick.plateau).length > 0) addCommander(tick, 0, 1, []);
  runTerrain(tick);
  const given = spec.summons ?? {};
  for (const kit of new Set([...allUnits(field), ...spec.spawns].map(({ kit }) => kit))) {
    gatherKitSummons(ruleset, field.summons, kit, given);
  }
  for (const { terrain } of terrainOn(ruleset, tick.plateau))
    gatherSummons(ruleset, field.summons, terrain.effects, 1, given);
  for (const art of spec.forces.flatMap(({ arts }) => arts ?? []))
    gatherSummons(ruleset, field.summons, art.steps, 1, given);
  if (spec.pairRule) gatherSummons(ruleset, field.summons, [spec.pairRule.penalty], 1, given);

  if (!ruleset.battle.carryOverBeforeStart) resolve(tick);
  for (const [unit, condition] of conditions) restore(tick, unit, condition);
  if (ruleset.battle.carryOverBeforeStart) start(tick);
  field.events = [];
  return field;
}

function createForce(ruleset: Ruleset, spec: ForceSpec): Force {
  const { seat, side, arts, layers, members, onlyCasts, reserve } = spec;
  const { supply, commandPoints } = ruleset.battle;
  return {
    seat,
    side,
    supply: supply.start,
    commandPoints: commandPoints.start,
    arts,
    layers,
    members,
    gains: emptyGains(),
    ...(onlyCasts && { onlyCasts }),
    ...(reserve && { reserve: { ...reserve, status: 'home' } }),
  };
}

/** Returns the units that carry a condition over from an earlier battle. */
function deployForce(tick: Tick, { seat, side, machines, rules }: ForceSpec): [Unit, Condition][] {
  const deployed = machines.map((machine) => {
    const kit = kitWith(tick.ruleset, machine.kit, { rules: [...machine.kit.rules, ...machine.rules] });
    const unit = createUnit(tick.ruleset, kit, {
      side,
      seat,
      tile: machine.tile,
      facing: machine.facing,
      march: null,
    });
    unit.piece = machine.piece;
    enter(tick, unit, machine.tile, 0);
    return { machine, unit };
  });
  for (const { machine, unit } of deployed) {
    unit.summoner = deployed.find((owner) => owner.machine.piece === machine.summoner)?.unit.id ?? 0;
  }

  addCommander(tick, seat, side, rules);

  return deployed.flatMap(({ machine, unit }) => (machine.condition ? [[unit, machine.condition]] : []));
}

function addCommander(tick: Tick, seat: number, side: Side, rules: Rule[]): void {
  const tile = headquartersOf(tick.field.layout, seat, side === 1);
  const facing = tile.x * 2 < tick.plateau.width ? 'east' : 'west';
  const commander = createUnit(tick.ruleset, commanderKit(tick.ruleset, rules), {
    side,
    seat,
    tile,
    facing,
    march: null,
  });
  commander.state = 'commander';
  commander.holdsTile = false;
  commander.lives = 1;
  enlist(tick.field, commander);
  tick.unitIndex = rebuildIndex(tick.field);
  wakeRules(tick, commander, 0);
}

/** The beacon nearest to the seat's board; in a Skirmish, the middle of its own edge. */
function headquartersOf({ plateau, zones, beacons }: Layout, seat: number, isEast: boolean): Tile {
  const from = zones.find((zone) => zone.seat === seat)?.from ?? 0;
  const [beacon] = beacons.toSorted((a, b) => Math.abs(a.x - from) - Math.abs(b.x - from));
  return beacon ?? { x: isEast ? plateau.width - 1 : 0, z: Math.trunc(plateau.depth / 2) };
}

function commanderKit(ruleset: Ruleset, rules: Rule[]): Kit {
  const blueprint = { chassis: { part: '', level: 1 as const }, parts: [] };
  const bare = bareKit(ruleset, { kind: 'summon', id: '', rank: 1, livery: '', blueprint, items: [] });
  return kitWith(ruleset, bare, { apart: true, rules });
}

function restore(tick: Tick, unit: Unit, { health, charge }: Condition): void {
  if (unit.state !== 'standing') return;
  if (health === 0) return takeDown(tick, unit);
  unit.health = Math.max(1, Math.round((unit.stats.health * health) / 1000));
  changeCharge(tick, unit, Math.round((unit.stats.capacity * charge) / 1000) - unit.charge);
}

/** A machine that starts down has not lived in this battle, so its `start` effects wait until it redeploys. */
function start(tick: Tick): void {
  for (const unit of allUnits(tick.field)) if (!isListening(unit)) unit.lives = unit.deaths = 0;
  tick.occasions = tick.occasions.filter(({ holder }) => isListening(holder));
  resolve(tick);
}
