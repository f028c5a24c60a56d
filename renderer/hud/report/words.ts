import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { RoundRecord } from '../../../sim/api/expeditionView.ts';
import { at } from '../../../sim/lookup.ts';
import type { Summary } from '../../../sim/match/summarySchema.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf } from '../../text/describe/index.ts';
import { formatClock, formatList } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';

export function clockOf(ticks: number): string {
  return formatClock(Math.floor(ticks / TICKS_PER_SECOND));
}

/** Each name once, with how often it comes. */
export function countedList(names: readonly string[]): string {
  const countOf = (name: string) => names.filter((other) => other === name).length;
  return formatList([...new Set(names)].map((name) => ui('summary.some', { name, count: countOf(name) })));
}

export function nameOfBattle({ round, kind }: Pick<RoundRecord, 'round' | 'kind'>): string {
  if (kind === 'wave') return ui('top.round', { round });
  return replayText('report.battle', { round, kind: ui(`battles.${kind}`) });
}

/** For a list of battles: the act of each. A run of one act needs none. */
export function actHeadings(
  battles: readonly Pick<RoundRecord, 'round'>[],
  acts: Summary['acts'] = [],
): string[] | undefined {
  if (acts.length < 2) return undefined;
  return battles.map(({ round }) => {
    const index = acts.slice(0, -1).filter(({ last }) => last < round).length;
    const { map } = at(acts, index);
    const act = index + 1;
    return map === null ? actsText('act', { act }) : actsText('actAt', { act, site: nameOf('map', map) });
  });
}

/** Null for one that no wave lists, such as another enemy's summon. */
export function kitOfLeak({ enemy }: Leak) {
  return shownRuleset().enemies.find(enemy) ? enemyKit(shownRuleset(), enemy) : null;
}

export function wayOf(leak: Leak): string {
  const locomotion = kitOfLeak(leak)?.locomotion;
  const way = locomotion === 'flyer' || locomotion === 'hover' ? locomotion : 'walker';
  return replayText(`leaks.ways.${way}`, { gate: leak.gate + 1 });
}

interface Pack {
  first: Leak;
  count: number;
  /** The health that its members had left, in percent. */
  least: number;
  most: number;
}

/** Leaks of one enemy by one way and one cause are told together, in the order of the first of each. */
export function packsOf(leaks: readonly Leak[]): Pack[] {
  const packs = new Map<string, Pack>();
  for (const leak of leaks) {
    const key = `${leak.enemy} ${leak.gate} ${leak.how} ${leak.role}`;
    const health = Math.ceil(leak.health / 10);
    const { first = leak, count = 0, least = health, most = health } = packs.get(key) ?? {};
    packs.set(key, { first, count: count + 1, least: Math.min(least, health), most: Math.max(most, health) });
  }
  return [...packs.values()];
}
