/** The kits of the game's own units. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Blueprint, Fitting } from '../../content/schema/parts.ts';
import type { Enemy } from '../../content/schema/rust.ts';
import type { Level } from '../../content/schema/terms.ts';
import { remembered } from '../lookup.ts';
import { assembleKit, kitWith, type Kit, type Look, type UnitKind } from './kit.ts';
import { recruitOf } from './recruits.ts';
import { rulesFrom } from './source.ts';

interface Build {
  id: string;
  chassis: string;
  parts: string[];
}

export function blueprintAt(build: Omit<Build, 'id'>, level: Level): Blueprint {
  return { chassis: { part: build.chassis, level }, parts: build.parts.map((part) => ({ part, level })) };
}

function lookOf(kind: UnitKind, build: Build, rank: Level, livery: string, items: Fitting[] = []): Look {
  return { kind, id: build.id, rank, livery, blueprint: blueprintAt(build, rank), items };
}

/** `changes` are what its player has made of it. */
export function recruitKit(
  ruleset: Ruleset,
  id: string,
  rank: Level,
  items: Fitting[] = [],
  changes: Partial<Pick<Look, 'blueprint' | 'refits' | 'nickname'>> = {},
): Kit {
  const unit = recruitOf(ruleset, id);
  return assembleKit(ruleset, {
    look: Object.assign(lookOf('machine', unit, rank, unit.signed?.paint ?? unit.foundry, items), changes),
    tier: unit.tier,
    tags: [unit.foundry, ...unit.roles],
    rules: rulesFrom({ kind: 'unit', id: unit.signed?.lender ?? id }, rank, unit.trait.effects),
  });
}

export function summonKit(ruleset: Ruleset, id: string, rank: Level): Kit {
  const summon = ruleset.summons.get(id);
  return assembleKit(ruleset, {
    look: lookOf('summon', summon, rank, summon.foundry),
    tier: 0,
    tags: [],
    apart: summon.apart,
    rules: rulesFrom({ kind: 'summon', id }, rank, summon.effects),
  });
}

export function enemyKit(ruleset: Ruleset, id: string): Kit {
  return enemyKitsOf(ruleset)(ruleset.enemies.get(id));
}

/** A wave holds dozens of one enemy, and every rehearsal makes the wave again. */
const enemyKitsOf = remembered((ruleset: Ruleset) =>
  remembered((enemy: Enemy) =>
    assembleKit(ruleset, {
      look: lookOf(enemy.elite ? 'elite' : 'enemy', enemy, 1, enemy.family),
      tier: 0,
      tags: [enemy.family],
      rules: rulesFrom({ kind: 'enemy', id: enemy.id }, 1, enemy.effects),
    }),
  ),
);

export function bossKit(ruleset: Ruleset, id: string): Kit {
  const boss = ruleset.bosses.get(id);
  const source = { kind: 'boss', id } as const;
  const phases = boss.phases.flatMap(({ below, effects }) =>
    effects.map((effect) => ({ source, level: 1 as const, effect, phaseBelow: below })),
  );
  return assembleKit(ruleset, {
    look: lookOf('boss', boss, 1, boss.family),
    tier: 0,
    tags: [boss.family],
    rules: [...rulesFrom(source, 1, boss.effects), ...phases],
  });
}

/** What a summon action names: a summon, or an enemy such as a splitter's offspring. */
export function summonedKit(ruleset: Ruleset, id: string, rank: Level): Kit {
  return ruleset.summons.find(id) ? summonKit(ruleset, id, rank) : enemyKit(ruleset, id);
}

/** An enemy whose wreck yields this part, if one is given. */
export function carrying(ruleset: Ruleset, kit: Kit, salvage: string | undefined): Kit {
  return salvage === undefined ? kit : kitWith(ruleset, kit, { look: { ...kit.look, salvage } });
}

/** A unit's body, rebuilt from how it looks. It has no trait: enough to draw it and to show its cover. */
export function kitOfLook(ruleset: Ruleset, look: Look): Kit {
  return assembleKit(ruleset, { look, tier: 0, tags: [look.livery], rules: [] });
}
