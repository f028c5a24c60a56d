/** What a wave holds beside its drawn groups: a warden, an objective's enemies, and the elite that can be lured. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Enemy, Objective } from '../../content/schema/rust.ts';
import type { WaveView } from '../api/expeditionView.ts';
import type { WaveGroup } from '../api/waveGroup.ts';
import { enemyKit } from '../blueprint/catalogue.ts';
import type { WaveRole } from '../blueprint/kit.ts';
import { at } from '../lookup.ts';
import { createStream, pickOne } from '../random.ts';
import { actOf, comingOf, isWardenRound, ramped, stageOf, type Calendar } from './calendar.ts';
import type { Expedition } from './state.ts';
import { isSalvageRound, withRichestSalvage } from './salvage.ts';

/** One enemy, with the health that makes its threat a share of the stage's. */
function sized(ruleset: Ruleset, calendar: Calendar, enemy: Enemy, role: WaveRole, threatPercent: number) {
  const scale = Math.max(1, Math.round((stageOf(ruleset, calendar).threat * threatPercent) / enemy.threat));
  return { enemy: enemy.id, count: 1, bounty: 0, role, scale };
}

/** With the middle of the wave, so that it is fought among the rest. */
function middleOf(groups: WaveGroup[]): Pick<WaveGroup, 'gate' | 'second'> {
  const { gate, second } = at(groups, groups.length >> 1);
  return { gate, second };
}

export function withWarden(ruleset: Ruleset, calendar: Calendar, wave: WaveView, warden: string): WaveView {
  const threatPercent =
    ruleset.expedition.wardens.threatPercent[actOf(ruleset, calendar) === 1 ? 'first' : 'later'];
  const group = sized(ruleset, calendar, ruleset.enemies.get(warden), 'warden', threatPercent);
  return { ...wave, groups: [{ ...group, gate: middleOf(wave.groups).gate, second: 3 }, ...wave.groups] };
}

/** `gates` are all that the map has. */
export function withObjective(
  ruleset: Ruleset,
  calendar: Calendar,
  wave: WaveView,
  objective: Objective,
  gates: number[],
): WaveView {
  if (objective.kind === 'outpost') {
    // One that halts short of its goal would never get there.
    const looters = wave.groups
      .filter(({ enemy }) => enemyKit(ruleset, enemy).brain.standoff === 0)
      .toSorted((a, b) => b.count - a.count)
      .slice(0, objective.groups);
    return {
      ...wave,
      groups: wave.groups.map((group) => (looters.includes(group) ? { ...group, role: 'looter' } : group)),
    };
  }
  const { kind, enemy, threatPercent } = objective;
  const group = sized(ruleset, calendar, ruleset.enemies.get(enemy), kind, threatPercent);
  const { gate, second } = middleOf(wave.groups);
  const unwatched = gates.find((each) => !wave.openGates.includes(each)) ?? at(gates, gates.length - 1);
  const setting = kind === 'nest' ? { gate, second: 0 } : { gate: unwatched, second };
  return { ...wave, groups: [...wave.groups, { ...group, ...setting }] };
}

/** An elite that the wave does not hold already. None comes with a warden or a boss. */
export function drawLure(
  ruleset: Ruleset,
  run: Pick<Expedition, 'seed' | 'length' | 'round' | 'wave' | 'mixes'>,
): WaveGroup | null {
  const { perAct, fromRound, threatPercent, credits } = ruleset.expedition.lures;
  const { seed, round, wave, mixes } = run;
  if (perAct === 0 || round < fromRound || isWardenRound(ruleset, run) || comingOf(ruleset, run) !== 'wave')
    return null;
  const groups = mixes.length > 0 ? mixes.flat() : wave.groups;
  const elites = ruleset.enemies.all.filter(
    ({ id, elite, fromRound: met }) =>
      elite && met !== undefined && !groups.some(({ enemy }) => enemy === id),
  );
  const stream = createStream(seed, `lure/${round}`);
  const enemy = pickOne(stream, elites);
  if (!enemy) return null;
  const group = {
    ...sized(ruleset, run, enemy, 'lure', threatPercent),
    ...middleOf(wave.groups),
    bounty: ramped(ruleset, run, credits),
  };
  return isSalvageRound(ruleset, run) ? withRichestSalvage(ruleset, stream, group) : group;
}
