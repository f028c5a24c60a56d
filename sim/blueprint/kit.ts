import type { Ruleset } from '../../content/ruleset.ts';
import type { Selector, Step } from '../../content/schema/effects.ts';
import type {
  Blueprint,
  Fitting,
  Locomotion,
  Movement,
  Part,
  PartOf,
  Range,
  Targeting,
  Voice,
} from '../../content/schema/parts.ts';
import { atLevel, type BodyStat, type Element, type Level } from '../../content/schema/terms.ts';
import { rulesFrom, type Modifier, type Rule, type Source } from './source.ts';

export type UnitKind = 'machine' | 'summon' | 'enemy' | 'elite' | 'boss';

/** What an enemy is in its wave for, if not only to reach the beacon. A looter goes to the outpost first. */
export const WAVE_ROLES = ['warden', 'lure', 'nest', 'thief', 'looter'] as const;
export type WaveRole = (typeof WAVE_ROLES)[number];

/** Who a unit is, and all that is needed to draw and name it. */
export interface Look {
  kind: UnitKind;
  /** Of a recruit, summon, enemy or boss. A design has its chassis's. */
  id: string;
  /** Only a design has one: what its player called it, which may be nothing. */
  name?: string;
  /** What its player has named a recruit. */
  nickname?: string;
  /** Those of the blueprint's parts that are refits. */
  refits?: string[];
  role?: WaveRole | undefined;
  /** The part that an enemy's wreck yields. */
  salvage?: string;
  /** The seat whose reserve it is, on a teammate's field. */
  sentBy?: number;
  rank: Level;
  /** The foundry or family whose colours it wears. */
  livery: string;
  blueprint: Blueprint;
  items: Fitting[];
}

/** A weapon part at its level, in seconds and tiles, before modifiers. */
export interface Weapon {
  part: string;
  voice: Voice;
  type: PartOf<'weapon'>['type'];
  attack: number;
  interval: number;
  range: Range;
  shotCost: number;
  lobbed: boolean;
  hits: PartOf<'weapon'>['hits'];
  splash: number;
  knockback: number;
  stun: number;
  shred: number;
  batteryDamage: number;
  buildUp: { element: Element; amount: number } | null;
  windUp: number;
  ammunition: number | null;
  homing: number;
  fuse: number;
}

export interface Skill {
  part: string;
  level: Level;
  cost: number;
  cooldown: number;
  needs: Selector | null;
  steps: Step[];
}

export interface Brain {
  targeting: Targeting;
  movement: Movement;
  standoff: number;
}

/** A blueprint with its parts looked up: plain data that a battle needs no content to run. Never changed once made. */
export interface Kit {
  look: Look;
  tier: number;
  /** Its foundry and roles, or its family. */
  tags: string[];
  locomotion: Locomotion;
  size: 1 | 3;
  /** Of the chassis and all parts: what knockback works against. */
  weight: number;
  apart: boolean;
  base: Record<BodyStat, number>;
  modifiers: Modifier[];
  weapons: Weapon[];
  skill: Skill | null;
  brain: Brain;
  rules: Rule[];
}

export interface Identity {
  look: Look;
  tier: number;
  tags: string[];
  rules: Rule[];
  apart?: boolean;
}

const NO_BRAIN: Brain = { targeting: 'nearest', movement: 'hold', standoff: 0 };

export function chassisOf(ruleset: Ruleset, blueprint: Blueprint): PartOf<'chassis'> {
  const chassis = ruleset.parts.get(blueprint.chassis.part);
  if (chassis.kind !== 'chassis') throw new Error(`The part "${chassis.id}" is not a chassis`);
  return chassis;
}

export function assembleKit(ruleset: Ruleset, { look, tier, tags, rules, apart = false }: Identity): Kit {
  const chassis = chassisOf(ruleset, look.blueprint);
  const kit = kitWith(ruleset, bareKit(ruleset, look), {
    tier,
    tags,
    locomotion: chassis.locomotion,
    size: chassis.size,
    apart,
  });
  for (const { part: id, level } of [look.blueprint.chassis, ...look.blueprint.parts]) {
    const part = ruleset.parts.get(id);
    kit.weight += part.weight;
    kit.base.upkeep += atLevel(part.upkeep, level);
    fit(kit, part, level, { kind: 'part', id });
  }
  kit.rules.push(...rules);
  for (const { part: id, level } of look.items) fit(kit, ruleset.parts.get(id), level, { kind: 'item', id });
  return kit;
}

/** A kit with nothing fitted. */
export function bareKit(ruleset: Ruleset, look: Look): Kit {
  return {
    look,
    tier: 0,
    tags: [],
    locomotion: 'fixed',
    size: 1,
    weight: 0,
    apart: false,
    base: emptyBody(ruleset),
    modifiers: [],
    weapons: [],
    skill: null,
    brain: NO_BRAIN,
    rules: [],
  };
}

/** A spread would do, but engines give its copies differing layouts, and every tick reads every kit. */
export function kitWith(ruleset: Ruleset, kit: Kit, changes: Partial<Kit>): Kit {
  return Object.assign(bareKit(ruleset, kit.look), kit, changes);
}

function emptyBody(ruleset: Ruleset): Record<BodyStat, number> {
  return {
    health: 0,
    armour: 0,
    resistance: 0,
    block: 0,
    speed: 0,
    move: 0,
    capacity: 0,
    recharge: 0,
    upkeep: 0,
    pierce: 0,
    vulnerability: 0,
    share: 0,
    elementResistance: 0,
    redeploy: ruleset.battle.redeploy.seconds,
  };
}

/** Whether any weapon reaches past the next tile. */
export function isRanged(kit: Kit): boolean {
  return kit.weapons.some((weapon) => !isMelee(weapon));
}

export function isMelee(weapon: Weapon): boolean {
  return weapon.range.max <= 1 && weapon.range.shape !== 'field';
}

function fit(kit: Kit, part: Part, level: Level, source: Source): void {
  // A blueprint's own plates and batteries are its base; worn as items, they show as a bonus.
  const add = (stat: BodyStat, flat: number) => {
    if (source.kind === 'part') kit.base[stat] += flat;
    else if (flat !== 0) kit.modifiers.push({ source, stat, flat, percent: 0 });
  };
  switch (part.kind) {
    case 'chassis':
      for (const stat of ['health', 'speed', 'move', 'block'] as const) add(stat, atLevel(part[stat], level));
      break;
    case 'battery':
      for (const stat of ['capacity', 'recharge'] as const) add(stat, atLevel(part[stat], level));
      break;
    case 'armour':
      for (const stat of ['armour', 'resistance'] as const) add(stat, atLevel(part[stat], level));
      break;
    case 'weapon':
      kit.weapons.push(weaponAt(part, level));
      break;
    case 'skill':
      kit.skill = skillAt(part, level);
      break;
    case 'brain':
      kit.brain = { targeting: part.targeting, movement: part.movement, standoff: part.standoff ?? 0 };
      break;
    case 'augment':
      break;
  }
  for (const { stat, flat = 0, percent = 0 } of part.modifiers) {
    kit.modifiers.push({ source, stat, flat: atLevel(flat, level), percent: atLevel(percent, level) });
  }
  kit.rules.push(...rulesFrom(source, level, part.effects));
}

function weaponAt(part: PartOf<'weapon'>, level: Level): Weapon {
  return {
    part: part.id,
    voice: part.voice,
    type: part.type,
    attack: atLevel(part.attack, level),
    interval: atLevel(part.interval, level),
    range: part.range,
    shotCost: atLevel(part.shotCost, level),
    lobbed: part.lobbed,
    hits: part.hits,
    splash: atLevel(part.splash, level),
    knockback: atLevel(part.knockback, level),
    stun: atLevel(part.stun, level),
    shred: atLevel(part.shred, level),
    batteryDamage: atLevel(part.batteryDamage, level),
    buildUp: part.buildUp
      ? { element: part.buildUp.element, amount: atLevel(part.buildUp.amount, level) }
      : null,
    windUp: part.windUp ?? 0,
    ammunition: part.ammunition ?? null,
    homing: part.homing ?? 0,
    fuse: part.fuse ?? 0,
  };
}

function skillAt(part: PartOf<'skill'>, level: Level): Skill {
  return {
    part: part.id,
    level,
    cost: atLevel(part.cost, level),
    cooldown: part.cooldown ?? 0,
    needs: part.needs ?? null,
    steps: part.steps,
  };
}
