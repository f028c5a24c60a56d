/** Which enemy of a wave carries a part that the player can take. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { RefitEntry } from '../../content/schema/roster.ts';
import type { WaveGroup } from '../api/waveGroup.ts';
import { pickOne, type Stream } from '../random.ts';
import { planOf, type Calendar } from './calendar.ts';

/** The players' versions of an enemy's own parts. */
export function salvageOf(ruleset: Pick<Ruleset, 'refits' | 'enemies'>, enemy: string): RefitEntry[] {
  const { parts } = ruleset.enemies.get(enemy);
  return ruleset.refits.all.filter(({ from }) => from !== undefined && parts.includes(from));
}

interface Find {
  group: WaveGroup;
  part: RefitEntry;
}

function findsIn(ruleset: Ruleset, groups: WaveGroup[]): Find[] {
  return groups.flatMap((group) => salvageOf(ruleset, group.enemy).map((part) => ({ group, part })));
}

function richestOf(finds: Find[]): Find[] {
  const tier = Math.max(...finds.map(({ part }) => part.tier));
  return finds.filter(({ part }) => part.tier === tier);
}

export function isSalvageRound(ruleset: Ruleset, { length, round }: Calendar): boolean {
  return planOf(ruleset, length).salvageRounds.includes(round);
}

/** An enemy with a role carries its richest part. Else any common enemy may carry any of its own. */
export function withSalvage(
  ruleset: Ruleset,
  calendar: Calendar,
  stream: Stream,
  groups: WaveGroup[],
): WaveGroup[] {
  if (!isSalvageRound(ruleset, calendar)) return groups;
  const finds = findsIn(ruleset, groups);
  const rich = richestOf(finds.filter(({ group }) => group.role));
  const common = finds.filter(({ group }) => !ruleset.enemies.get(group.enemy).elite);
  const find = pickOne(stream, [rich, common].find((some) => some.length > 0) ?? finds);
  return groups.map((group) => (group === find?.group ? { ...group, salvage: find.part.id } : group));
}

export function withRichestSalvage(ruleset: Ruleset, stream: Stream, group: WaveGroup): WaveGroup {
  const find = pickOne(stream, richestOf(findsIn(ruleset, [group])));
  return find ? { ...group, salvage: find.part.id } : group;
}

export function withoutSalvage({ salvage: _, ...group }: WaveGroup): WaveGroup {
  return group;
}
