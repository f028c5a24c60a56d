/** One design against dummies or an enemy, in a real battle. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Step } from '../../content/schema/effects.ts';
import { createBattle } from '../battle/create.ts';
import { outcomeOf } from '../battle/outcome/buildOutcome.ts';
import type { BattleSpec, MachineSpec } from '../battle/spec.ts';
import type { Battle } from '../battle/state.ts';
import { step } from '../battle/step.ts';
import { bossKit, enemyKit } from '../blueprint/catalogue.ts';
import { assembleKit, type Kit } from '../blueprint/kit.ts';
import { finalStats } from '../blueprint/stats.ts';
import { createPlateau } from '../board/plateau.ts';
import { at } from '../lookup.ts';
import { clamp, TICKS_PER_SECOND, toTicks } from '../measures.ts';
import type { BattleEvent } from '../battle/view/frame.ts';
import { kitOfDesign, type Design } from './design.ts';

export const DUMMIES = ['plain', 'armoured', 'resistant', 'flying', 'crowd'] as const;
export type RangeTarget = { dummy: (typeof DUMMIES)[number] } | { enemy: string };

export interface RangeReport {
  /** From its first shot to the end of the trial. */
  damagePerSecond: number;
  /** From its first shot. Null if the first target outlived the trial, or got past. */
  secondsToKill: number | null;
  /** Given to the ally over the whole trial. Null if the design has nothing that repairs, or recharges, a friend. */
  repairPerSecond: number | null;
  chargePerSecond: number | null;
  taken: number;
  casts: number;
  brownOutSeconds: number;
  wasDestroyed: boolean;
}

const WIDTH = 9;
const DEPTH = 5;
const POST = { x: 2, z: 2 };
const CROWD = 5;
const ALLY_PIECE = 2;
const ALLY_POST = { x: 2, z: 1 };
/** Its health and capacity. At half of each, no design can fill either in one trial. */
const ALLY_SIZE = 1_000_000;

function dummyKit(ruleset: Ruleset, dummy: (typeof DUMMIES)[number]): Kit {
  const tuning = ruleset.workshop.testRange;
  const blueprint = { chassis: { part: tuning.dummyChassis, level: 1 as const }, parts: [] };
  const look = {
    kind: 'machine' as const,
    id: tuning.dummyChassis,
    name: '',
    rank: 1 as const,
    livery: 'rust',
    blueprint,
    items: [],
  };
  const kit = assembleKit(ruleset, { look, tier: 0, tags: [], rules: [] });
  const armour = dummy === 'armoured' ? tuning.dummyArmour : 0;
  const resistance = dummy === 'resistant' ? tuning.dummyResistance : 0;
  return {
    ...kit,
    locomotion: dummy === 'flying' ? 'flyer' : 'fixed',
    base: { ...kit.base, health: tuning.dummyHealth, armour, resistance },
  };
}

export function foeKit(ruleset: Ruleset, target: RangeTarget): Kit {
  if ('dummy' in target) return dummyKit(ruleset, target.dummy);
  return ruleset.bosses.find(target.enemy) ? bossKit(ruleset, target.enemy) : enemyKit(ruleset, target.enemy);
}

/** Whether any weapon, skill or rule of a kit does this for a friend. */
function gives({ weapons, skill, rules }: Kit, aid: 'repair' | 'charge'): boolean {
  const isAiding = ({ to, do: actions }: Step): boolean => {
    const isForFriends = typeof to === 'object' && (to.who === 'friends' || to.who === 'allies');
    return actions.some((action) =>
      'steps' in action ? action.steps.some(isAiding) : isForFriends && action.act === aid,
    );
  };
  const steps = [...(skill?.steps ?? []), ...rules.map(({ effect }) => effect)];
  return weapons.some(({ type }) => type === (aid === 'charge' ? 'recharge' : aid)) || steps.some(isAiding);
}

/** A dummy of the design's own side that is short of health and charge. */
function allySpec(ruleset: Ruleset): MachineSpec {
  const dummy = dummyKit(ruleset, 'plain');
  const kit = {
    ...dummy,
    look: { ...dummy.look, livery: 'plain' },
    base: { ...dummy.base, health: ALLY_SIZE, capacity: ALLY_SIZE, recharge: 0, upkeep: 0 },
  };
  return {
    piece: ALLY_PIECE,
    kit,
    tile: ALLY_POST,
    facing: 'east',
    rules: [],
    condition: { health: 500, charge: 500 },
  };
}

export function hasAlly(kit: Kit): boolean {
  return gives(kit, 'repair') || gives(kit, 'charge');
}

/** Dummies stand still, as far off as the first weapon likes. An enemy walks in from the far edge. */
export function rangeSpec(ruleset: Ruleset, design: Design, target: RangeTarget): BattleSpec {
  const kit = kitOfDesign(ruleset, design);
  const cover = finalStats(ruleset, kit, kit.modifiers).weapons[0]?.cover ?? { min: 1, max: 1 };
  const isDummy = 'dummy' in target;
  const x = isDummy ? POST.x + clamp(3, cover.min, cover.max) : WIDTH - 1;
  const gates = [
    { x, z: 2 },
    { x: x + 1, z: 2 },
    { x, z: 1 },
    { x, z: 3 },
    { x: x + 1, z: 1 },
  ];
  const count = isDummy && target.dummy === 'crowd' ? CROWD : 1;
  const foe = foeKit(ruleset, target);
  const layout = {
    plateau: createPlateau(
      'range',
      Array.from({ length: DEPTH }, () => '.'.repeat(WIDTH)),
    ),
    zones: [{ seat: 0, from: 1, to: WIDTH - 2, mirrored: false }],
    beacons: [{ x: 0, z: POST.z }],
    gates: gates.slice(0, count),
  };
  const machines: MachineSpec[] = [{ piece: 1, kit, tile: POST, facing: 'east', rules: [] }];
  if (hasAlly(kit)) machines.push(allySpec(ruleset));
  return {
    seed: 'range',
    limit: toTicks(ruleset.workshop.testRange.seconds),
    fields: [
      {
        layout,
        forces: [{ seat: 0, side: 0, machines, rules: [], layers: {}, members: {}, arts: null }],
        spawns: layout.gates.map((_, gate) => ({
          tick: 0,
          kit: foe,
          gate,
          beacon: 0,
          seat: 0,
          modifiers: [],
          bounty: 0,
        })),
      },
    ],
  };
}

/** `onTick` lets a screen keep the trial's frames. */
export function runTrial(ruleset: Ruleset, spec: BattleSpec, onTick?: (battle: Battle) => void): RangeReport {
  const battle = createBattle(ruleset, spec);
  const field = at(battle.fields, 0);
  const design = at(field.teams[0].units, 0);
  const ally = field.teams[0].units.find(({ piece }) => piece === ALLY_PIECE);
  const startingCharge = ally?.charge ?? 0;
  let repaired = 0;
  // What a target summons is no target.
  const isTargetKill = (event: BattleEvent) =>
    event.type === 'death' &&
    event.how !== 'exit' &&
    field.teams[1].units.some(({ id, summoner }) => id === event.unit && summoner === 0);
  let firstShot: number | null = null;
  let firstKill: number | null = null;
  while (!battle.over && design.deaths === 0) {
    step(battle);
    onTick?.(battle);
    if (design.tally.dealt > 0) firstShot ??= battle.tick;
    for (const event of field.events)
      if (event.type === 'repair' && event.to === ally?.id) repaired += event.amount;
    if (field.events.some(isTargetKill)) firstKill ??= battle.tick;
  }
  const { dealt, taken, casts, brownOutTicks } = at(
    at(at(outcomeOf(battle).fields, 0).forces, 0).machines,
    0,
  );
  // The last shot has its interval too: without it, one shot would be infinite damage a second.
  const lastInterval =
    field.ending === 'cleared' ? (design.stats.weapons[0]?.interval ?? TICKS_PER_SECOND) : 1;
  const ticks = battle.tick - (firstShot ?? 0) + lastInterval;
  const rateOf = (aid: 'repair' | 'charge', amount: number) =>
    gives(design.kit, aid) ? (amount * TICKS_PER_SECOND) / battle.tick : null;
  return {
    damagePerSecond: (dealt * TICKS_PER_SECOND) / ticks,
    secondsToKill:
      firstShot === null || firstKill === null ? null : (firstKill - firstShot) / TICKS_PER_SECOND,
    repairPerSecond: rateOf('repair', repaired),
    chargePerSecond: rateOf('charge', Math.max(0, (ally?.charge ?? 0) - startingCharge)),
    taken,
    casts,
    brownOutSeconds: brownOutTicks / TICKS_PER_SECOND,
    wasDestroyed: design.deaths > 0,
  };
}
