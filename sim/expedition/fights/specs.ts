/** The battle that a prep leads to, from a view. */
import { content } from '../../../content/index.ts';
import type { BattleSpec, FieldSpec, Spawn } from '../../battle/spec.ts';
import { bossKit, enemyKit } from '../../blueprint/catalogue.ts';
import { finalStats } from '../../blueprint/stats.ts';
import { at } from '../../lookup.ts';
import { toTicks } from '../../measures.ts';
import type { ExpeditionView, SeatView, WaveGroup } from '../../protocol/view.ts';
import { stageOf } from '../calendar.ts';
import { BOSS_GATE } from '../queries/routes.ts';
import { GATES } from '../waves.ts';
import { homeFieldOf, pairFieldsOf, type Field } from './fields.ts';
import { barGrowthOf, bossFightOf, bossGrowthOf, growthOf } from './growth.ts';
import { forceOf } from './muster.ts';

/** With `only`, just the field on which that seat stands, and that field's share of a boss's bar. */
export function roundSpecOf(view: ExpeditionView, seed: string, only?: number): BattleSpec {
  const fields = roundFieldsOf(view).filter((field) => only === undefined || field.seats.includes(only));
  const spec = { seed, fields: fields.map((field) => fieldSpecOf(view, field)) };
  const { boss } = at(view.seats, 0).wave;
  if (boss === null) return { ...spec, limit: toTicks(stageOf(view).battleSeconds) };

  const seats = fields.flatMap((field) => field.seats).map((index) => at(view.seats, index));
  const bossHealth = finalStats(bossKit(boss), barGrowthOf(view, seats.length)).health;
  const life = seats.reduce((sum, seat) => sum + seat.life, 0);
  return {
    ...spec,
    limit: toTicks(bossFightOf(view).seconds),
    assault: { bossHealth, life: Math.max(1, life) },
  };
}

function roundFieldsOf({ seats, coming }: ExpeditionView): Field[] {
  return coming === 'wave' ? seats.filter((seat) => !seat.closed).map(homeFieldOf) : pairFieldsOf(seats);
}

function fieldSpecOf(view: ExpeditionView, { layout }: Field): FieldSpec {
  return {
    layout,
    forces: layout.zones.map((zone) => forceOf(at(view.seats, zone.seat), zone)),
    spawns: layout.zones
      .flatMap((zone, half) => spawnsOf(view, at(view.seats, zone.seat), half))
      .toSorted((a, b) => a.tick - b.tick),
  };
}

/** Each occupied half of a field has its own beacon and its own gates, in the order of the zones. */
function spawnsOf(view: ExpeditionView, { seat, wave }: SeatView, half: number): Spawn[] {
  const through = (gate: number) => ({ gate: half * GATES.length + gate, beacon: half, seat });
  const modifiers = growthOf(view);
  const spawns = wave.groups.flatMap((group) => {
    const kit = enemyKit(group.enemy);
    return spawnTicksOf(group).map((tick) => ({
      tick,
      kit,
      ...through(group.gate),
      modifiers,
      bounty: group.bounty,
    }));
  });
  if (wave.boss === null) return spawns;
  const boss = { kit: bossKit(wave.boss), ...through(BOSS_GATE), modifiers: bossGrowthOf(view), bounty: 0 };
  return [{ tick: toTicks(1), ...boss }, ...spawns];
}

function spawnTicksOf({ count, second }: WaveGroup): number[] {
  const { gapSeconds, groupSeconds } = content.expedition.waves;
  const gap = Math.min(gapSeconds, groupSeconds / count);
  return Array.from({ length: count }, (_, index) => toTicks(second + index * gap));
}
