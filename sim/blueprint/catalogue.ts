/** The kits of the game's own units. */
import { content } from '../../content/index.ts';
import type { Blueprint, Fitting } from '../../content/schema/parts.ts';
import type { Enemy } from '../../content/schema/rust.ts';
import type { Level } from '../../content/schema/terms.ts';
import { remembered } from '../lookup.ts';
import { assembleKit, type Kit, type Look, type UnitKind } from './kit.ts';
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

export function recruitKit(id: string, rank: Level, items: Fitting[] = []): Kit {
  const unit = recruitOf(id);
  return assembleKit({
    look: lookOf('machine', unit, rank, unit.signed?.paint ?? unit.foundry, items),
    tier: unit.tier,
    tags: [unit.foundry, ...unit.roles],
    rules: rulesFrom({ kind: 'unit', id: unit.signed?.lender ?? id }, rank, unit.trait.effects),
  });
}

export function summonKit(id: string, rank: Level): Kit {
  const summon = content.summons.get(id);
  return assembleKit({
    look: lookOf('summon', summon, rank, summon.foundry),
    tier: 0,
    tags: [],
    apart: summon.apart,
    rules: rulesFrom({ kind: 'summon', id }, rank, summon.effects),
  });
}

export function enemyKit(id: string): Kit {
  return kitOfEnemy(content.enemies.get(id));
}

/** A wave holds dozens of one enemy, and every rehearsal makes the wave again. */
const kitOfEnemy = remembered((enemy: Enemy) =>
  assembleKit({
    look: lookOf(enemy.elite ? 'elite' : 'enemy', enemy, 1, enemy.family),
    tier: 0,
    tags: [enemy.family],
    rules: rulesFrom({ kind: 'enemy', id: enemy.id }, 1, enemy.effects),
  }),
);

export function bossKit(id: string): Kit {
  const boss = content.bosses.get(id);
  const source = { kind: 'boss', id } as const;
  const phases = boss.phases.flatMap(({ below, effects }) =>
    effects.map((effect) => ({ source, level: 1 as const, effect, phaseBelow: below })),
  );
  return assembleKit({
    look: lookOf('boss', boss, 1, boss.family),
    tier: 0,
    tags: [boss.family],
    rules: [...rulesFrom(source, 1, boss.effects), ...phases],
  });
}

/** What a summon action names: a summon, or an enemy such as a splitter's offspring. */
export function summonedKit(id: string, rank: Level): Kit {
  return content.summons.find(id) ? summonKit(id, rank) : enemyKit(id);
}

/** A unit's body, rebuilt from how it looks. It has no trait: enough to draw it and to show its cover. */
export function kitOfLook(look: Look): Kit {
  return assembleKit({ look, tier: 0, tags: [look.livery], rules: [] });
}
