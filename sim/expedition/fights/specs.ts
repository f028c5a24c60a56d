/** The battle that a prep leads to, from a view. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { BattleSpec, FieldSpec, Spawn } from '../../battle/spec.ts';
import { bossKit, carrying } from '../../blueprint/catalogue.ts';
import { finalStats } from '../../blueprint/stats.ts';
import { at } from '../../lookup.ts';
import { toTicks } from '../../measures.ts';
import type { ExpeditionView, SeatView } from '../../api/expeditionView.ts';
import { setupOf } from '../../api/trial.ts';
import type { WaveGroup } from '../../api/waveGroup.ts';
import { stageOf } from '../calendar.ts';
import { bossGateOf, routesOf, stopsOf } from '../queries/routes.ts';
import { homeFieldOf, pairFieldsOf, type Field } from './fields.ts';
import { barGrowthOf, bossFightOf, bossGrowthOf, groupKit, growthOf } from './growth.ts';
import { forceOf } from './muster.ts';
import { eastGatesOf } from '../../board/layout.ts';
import { timeLimitOf } from './timeLimit.ts';
import { lateSecondsOf } from '../twists/waves.ts';

/** With `only`, just the field on which that seat stands, and that field's share of a boss's bar. */
export function roundSpecOf(ruleset: Ruleset, view: ExpeditionView, seed: string, only?: number): BattleSpec {
  const fields = roundFieldsOf(ruleset, view).filter(
    (field) => only === undefined || field.seats.includes(only),
  );
  const spec = { seed, fields: fields.map((field) => fieldSpecOf(ruleset, view, field)) };
  if (view.trial) return { ...spec, limit: toTicks(setupOf(ruleset, view.trial).seconds) };
  const { wave } = at(view.seats, 0);
  const { boss } = wave;
  if (boss === null) {
    const routes = view.seats
      .flatMap((seat) => (seat.closed ? [] : routesOf(ruleset, seat)))
      .map(({ tiles }) => tiles);
    const seconds = stageOf(ruleset, view).battleSeconds + lateSecondsOf(ruleset, view, wave);
    return { ...spec, limit: timeLimitOf(ruleset, seconds, routes) };
  }

  const seats = fields.flatMap((field) => field.seats).map((index) => at(view.seats, index));
  const bossHealth = finalStats(
    ruleset,
    bossKit(ruleset, boss),
    barGrowthOf(ruleset, view, seats.length),
  ).health;
  const life = seats.reduce((sum, seat) => sum + seat.life, 0);
  return {
    ...spec,
    limit: toTicks(bossFightOf(ruleset, view).seconds),
    assault: { bossHealth, life: Math.max(1, life) },
  };
}

function roundFieldsOf(ruleset: Ruleset, { seats, coming }: ExpeditionView): Field[] {
  return coming === 'wave'
    ? seats.filter((seat) => !seat.closed).map(homeFieldOf)
    : pairFieldsOf(ruleset, seats);
}

function fieldSpecOf(ruleset: Ruleset, view: ExpeditionView, { layout }: Field): FieldSpec {
  const { boss } = at(view.seats, 0).wave;
  const pairRule = boss !== null && layout.zones.length === 2 && ruleset.bosses.get(boss).pairRule;
  return {
    layout,
    ...(pairRule && { pairRule }),
    forces: layout.zones.map((zone) => {
      const seat = at(view.seats, zone.seat);
      return { ...forceOf(ruleset, seat, zone), ...(seat.reserve && { reserve: seat.reserve }) };
    }),
    spawns: layout.zones
      .flatMap((zone, half) => spawnsOf(ruleset, view, at(view.seats, zone.seat), half))
      .toSorted((a, b) => a.tick - b.tick),
  };
}

/** Each occupied half of a field has its own beacon and its own gates, in the order of the zones. */
function spawnsOf(ruleset: Ruleset, view: ExpeditionView, home: SeatView, half: number): Spawn[] {
  const { seat, wave, layout } = home;
  const through = (gate: number) => ({ gate: half * eastGatesOf(layout).length + gate, beacon: half, seat });
  const modifiers = growthOf(ruleset, view);
  const spawns = wave.groups.flatMap((group) => {
    const kit = groupKit(ruleset, group, modifiers, view);
    return spawnTicksOf(ruleset, group).map((tick, place) => ({
      tick,
      kit: place === 0 ? carrying(ruleset, kit, group.salvage) : kit,
      ...through(group.gate),
      modifiers,
      bounty: group.bounty,
      ...roleOf(home, group),
      ...(group.from !== undefined && { isTraded: true }),
    }));
  });
  if (wave.boss === null) return spawns;
  const boss = {
    kit: bossKit(ruleset, wave.boss),
    ...through(bossGateOf(layout)),
    modifiers: bossGrowthOf(ruleset, view),
    bounty: 0,
  };
  return [{ tick: toTicks(1), ...boss }, ...spawns];
}

function roleOf({ layout, heavyLeak }: SeatView, group: WaveGroup): Pick<Spawn, 'tile' | 'goal' | 'life'> {
  const [tile, goal] = stopsOf(layout, group);
  switch (group.role) {
    case 'warden':
    case 'lure':
      return { life: heavyLeak };
    case 'nest':
      return { tile };
    case 'thief':
      return { tile, goal };
    case 'looter':
      return { goal };
    case undefined:
      return {};
  }
}

function spawnTicksOf(ruleset: Ruleset, { count, second, gap: given }: WaveGroup): number[] {
  const { gapSeconds, groupSeconds } = ruleset.expedition.waves;
  const gap = given ?? Math.min(gapSeconds, groupSeconds / count);
  return Array.from({ length: count }, (_, index) => toTicks(second + index * gap));
}
