/** How strong the Rust is. A match and a view both serve as the `Setting`. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Difficulty } from '../../../content/schema/terms.ts';
import type { Modifier } from '../../blueprint/source.ts';
import { percentOf } from '../../measures.ts';
import { comingOf, stageNumberOf, stageOf, type Calendar } from '../calendar.ts';

interface Setting extends Calendar {
  difficulty: Difficulty;
  seats: { closed: boolean }[];
}

function teamSizeOf({ seats }: Setting): number {
  return seats.filter((seat) => !seat.closed).length;
}

/** In percent. A difficulty bites harder as the run goes on, so that the first waves decide nothing. */
function strengthOf(ruleset: Ruleset, setting: Setting): number {
  const { difficulties, lengths, stages } = ruleset.expedition;
  const { strength, team } = difficulties[setting.difficulty];
  const [first, last] = strength;
  const ramped =
    first + Math.trunc(((last - first) * (stageNumberOf(ruleset, setting) - 1)) / (stages.length - 1));
  const alone = percentOf(ramped, lengths[setting.length].strength);
  return percentOf(alone, 100 + (team[teamSizeOf(setting) - 1] ?? 0));
}

/** The pipeline adds percentages, so the difficulty's share is sized to multiply the round's. */
function modifiersOf(
  setting: Setting,
  stat: 'health' | 'attack',
  growth: number,
  strength: number,
): Modifier[] {
  const modifiers: Modifier[] = [
    { source: { kind: 'round', id: String(setting.round) }, stat, flat: 0, percent: growth },
    {
      source: { kind: 'difficulty', id: setting.difficulty },
      stat,
      flat: 0,
      percent: percentOf(100 + growth, strength - 100),
    },
  ];
  return modifiers.filter(({ percent }) => percent !== 0);
}

export function growthOf(ruleset: Ruleset, setting: Setting): Modifier[] {
  const { health, attack } = stageOf(ruleset, setting);
  const strength = strengthOf(ruleset, setting);
  return [
    ...modifiersOf(setting, 'health', health, strength),
    ...modifiersOf(setting, 'attack', attack, strength),
  ];
}

export function bossFightOf(ruleset: Ruleset, calendar: Calendar) {
  return ruleset.expedition[comingOf(ruleset, calendar) === 'core' ? 'core' : 'assault'];
}

/** What a boss spawns with, and hands on to what it summons. Its own health is the bar. */
export function bossGrowthOf(ruleset: Ruleset, setting: Setting): Modifier[] {
  const { health, attack } = stageOf(ruleset, setting);
  const strength = strengthOf(ruleset, setting);
  return [
    ...modifiersOf(setting, 'health', health, strength),
    ...modifiersOf(setting, 'attack', attack + bossFightOf(ruleset, setting).attack, strength),
  ];
}

/** The growth that makes a boss's own health the bar for that many seats. */
export function barGrowthOf(ruleset: Ruleset, setting: Setting, seats: number): Modifier[] {
  return modifiersOf(
    setting,
    'health',
    bossFightOf(ruleset, setting).health * seats - 100,
    strengthOf(ruleset, setting),
  );
}
