/** What twists do to a wave. Their draws have streams of their own, so the rest of the wave is as it would have been. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { ExtraGroup, WaveChanges } from '../../../content/schema/challenges.ts';
import type { WaveView } from '../../api/expeditionView.ts';
import type { WaveGroup } from '../../api/waveGroup.ts';
import { twistsInForce } from '../../challenge/setup.ts';
import { at } from '../../lookup.ts';
import { percentOf } from '../../measures.ts';
import { createStream, pickOne } from '../../random.ts';
import { comingOf, stageNumberOf, stageOf, type Calendar } from '../calendar.ts';
import { siteOf } from '../route/sites.ts';
import type { Expedition } from '../state.ts';

type Setting = Pick<Expedition, 'seed' | 'length' | 'round' | 'sites' | 'step' | 'twists'>;

export function waveChangesOf(ruleset: Ruleset, setting: Setting): WaveChanges {
  return twistsInForce(ruleset, setting).reduce<WaveChanges>(
    (changes, id) => Object.assign(changes, ruleset.twists.get(id).waves),
    {},
  );
}

function isDue(ruleset: Ruleset, calendar: Calendar, { fromStage }: ExtraGroup): boolean {
  return stageNumberOf(ruleset, calendar) >= fromStage;
}

/** A gate that the round leaves shut. Where it leaves none, one of the open ones is held back. */
export function drawLateGate(
  ruleset: Ruleset,
  setting: Setting,
  all: number[],
  open: number[],
): WaveView['lateGate'] {
  const { lateGate } = waveChangesOf(ruleset, setting);
  if (!lateGate || !isDue(ruleset, setting, lateGate)) return undefined;
  if (all.length < 2 || comingOf(ruleset, setting) !== 'wave') return undefined;
  const shut = all.filter((gate) => !open.includes(gate));
  const gate = pickOne(
    createStream(setting.seed, `lateGate/${setting.round}`),
    shut.length > 0 ? shut : open,
  );
  const second = percentOf(stageOf(ruleset, setting).battleSeconds, lateGate.atPercent);
  return gate === undefined ? undefined : { gate, second };
}

/** What a battle's limit is lengthened by, so that a late gate's group has as long as any to cross the board. */
export function lateSecondsOf(ruleset: Ruleset, calendar: Calendar, { lateGate }: WaveView): number {
  const usual = percentOf(stageOf(ruleset, calendar).battleSeconds, ruleset.expedition.waves.spread);
  return Math.max(0, (lateGate?.second ?? 0) - usual);
}

/** `groups` are the wave's drawn ones, and `lead` tells a team's waves apart. */
export function extraGroupsOf(
  ruleset: Ruleset,
  setting: Setting,
  groups: WaveGroup[],
  late: WaveView['lateGate'],
  lead: number,
): WaveGroup[] {
  const { strangers, lateGate } = waveChangesOf(ruleset, setting);
  const { families } = siteOf(setting);

  function draw(
    label: string,
    extra: ExtraGroup,
    isLocal: boolean,
    from: Pick<WaveGroup, 'gate' | 'second'>,
  ) {
    const candidates = ruleset.enemies.all.filter(
      ({ elite, family, fromRound = Infinity }) =>
        !elite && fromRound <= stageNumberOf(ruleset, setting) && families.includes(family) === isLocal,
    );
    const enemy = pickOne(createStream(setting.seed, `${label}/${setting.round}/${lead}`), candidates);
    if (!enemy || !isDue(ruleset, setting, extra)) return [];
    const threat = (stageOf(ruleset, setting).threat * extra.threatPercent) / 100;
    const count = Math.max(1, Math.round(threat / enemy.threat));
    return [{ enemy: enemy.id, count, gate: from.gate, second: from.second, bounty: 0 }];
  }

  return [
    ...(strangers ? draw('outsiders', strangers, false, at(groups, groups.length >> 1)) : []),
    ...(lateGate && late ? draw('latecomers', lateGate, true, late) : []),
  ];
}
