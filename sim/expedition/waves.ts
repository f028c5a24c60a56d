/** Each round's wave follows from the seed alone, so two runs on one seed meet the same Rust. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Stage } from '../../content/schema/expeditionTuning.ts';
import { at } from '../lookup.ts';
import { percentOf } from '../measures.ts';
import type { WaveView } from '../api/expeditionView.ts';
import type { WaveGroup } from '../api/waveGroup.ts';
import { createStream, shuffled, type Stream } from '../random.ts';
import { comingOf, isWardenRound, stageOf } from './calendar.ts';
import type { Expedition } from './state.ts';
import { eastGatesOf } from '../board/layout.ts';
import { homeLayoutOf } from './fights/fields.ts';
import { objectiveOf } from './objectives.ts';
import { mapOf, siteOf } from './route/sites.ts';
import { withObjective, withWarden } from './waveRoles.ts';
import { withSalvage } from './salvage.ts';
import { drawLateGate, extraGroupsOf, waveChangesOf } from './twists/waves.ts';
import { type EnemyGroup, drawEnemies, withEscort } from './waveEnemies.ts';

type Setting = Pick<
  Expedition,
  'seed' | 'length' | 'round' | 'briefing' | 'hiddenBoss' | 'sites' | 'step' | 'twists'
>;

export function drawWave(ruleset: Ruleset, setting: Setting, gatesBefore: number[]): WaveView {
  const stream = createStream(setting.seed, `wave/${setting.round}`);
  const all = gatesOf(ruleset, setting);
  const count = waveChangesOf(ruleset, setting).allGates ? all.length : stageOf(ruleset, setting).gates;
  const drawn = drawGates(stream, all, count, gatesBefore);
  const lateGate = drawLateGate(ruleset, setting, all, drawn);
  const openGates = all.filter((gate) => drawn.includes(gate) || gate === lateGate?.gate);
  // The families take turns at leading, so that each asks its question.
  return drawThrough(ruleset, setting, stream, { openGates, lateGate }, setting.round - 1);
}

/** By seat. Each seat's waves are led by one family all through an act, so that it can build against that one. */
export function drawMixes(ruleset: Ruleset, setting: Setting, wave: WaveView, seats: number): WaveGroup[][] {
  if (seats === 1 || !ruleset.expedition.teamwork.ownWaves) return [];
  return Array.from({ length: seats }, (_, seat) => {
    const stream = createStream(setting.seed, `wave/${setting.round}/${seat}`);
    return drawThrough(ruleset, setting, stream, wave, seat).groups;
  });
}

function gatesOf(ruleset: Ruleset, setting: Setting): number[] {
  const layout = homeLayoutOf(mapOf(ruleset, siteOf(setting)), 0);
  return [...(comingOf(ruleset, setting) === 'wave' ? layout.gates : eastGatesOf(layout)).keys()];
}

/** `lead` counts round the site's families. */
function drawThrough(
  ruleset: Ruleset,
  setting: Setting,
  stream: Stream,
  { openGates, lateGate }: Pick<WaveView, 'openGates' | 'lateGate'>,
  lead: number,
): WaveView {
  const site = siteOf(setting);
  const warden = isWardenRound(ruleset, setting) ? site.warden : null;
  const stage =
    warden === null ? stageOf(ruleset, setting) : besideWarden(ruleset, stageOf(ruleset, setting));
  const leader = at(site.families, lead % site.families.length);
  const groups = drawEnemies(ruleset, stream, setting, stage, leader);
  const bosses = { wave: null, assault: setting.briefing.boss, core: setting.hiddenBoss };
  const earlyGates = shuffled(
    stream,
    openGates.filter((gate) => gate !== lateGate?.gate),
  );
  const { spread = ruleset.expedition.waves.spread } = waveChangesOf(ruleset, setting);
  const scheduled = schedule(ruleset, groups, earlyGates, percentOf(stage.battleSeconds, spread));
  let wave: WaveView = {
    groups: scheduled,
    boss: bosses[comingOf(ruleset, setting)],
    openGates,
    ...(lateGate && { lateGate }),
  };
  const objective = objectiveOf(ruleset, setting);
  if (warden !== null) wave = withWarden(ruleset, setting, wave, warden);
  else if (objective) wave = withObjective(ruleset, setting, wave, objective, gatesOf(ruleset, setting));
  const extras = extraGroupsOf(ruleset, setting, scheduled, lateGate, lead);
  return { ...wave, groups: [...withSalvage(ruleset, setting, stream, wave.groups), ...extras] };
}

function besideWarden(ruleset: Ruleset, stage: Stage): Stage {
  const reduced = (value: number) => Math.max(1, percentOf(value, ruleset.expedition.wardens.wavePercent));
  return { ...stage, threat: reduced(stage.threat), enemies: reduced(stage.enemies), elites: 0 };
}

/** Never the gates of the round before, unless all are open. */
function drawGates(stream: Stream, all: number[], count: number, before: number[]): number[] {
  const order = shuffled(stream, all);
  const [first = [], second = []] = [order.slice(0, count), order.slice(-count)].map((gates) =>
    gates.toSorted((a, b) => a - b),
  );
  return first.join() === before.join() ? second : first;
}

/** The groups set out one after another, within `window` seconds. */
function schedule(ruleset: Ruleset, groups: EnemyGroup[], gates: number[], window: number): WaveGroup[] {
  return groups.flatMap((group, index) =>
    withEscort(ruleset, group).map(({ enemy, count }, behind) => ({
      enemy: enemy.id,
      count,
      gate: at(gates, index % gates.length),
      second: 1 + Math.floor((window * index) / groups.length) + behind,
      bounty: 0,
    })),
  );
}
