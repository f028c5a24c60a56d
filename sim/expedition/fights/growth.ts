/** How strong the Rust is. A match and a view both serve as the `Setting`. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { DIFFICULTIES, NAMED_STEPS, type Difficulty } from '../../../content/schema/terms.ts';
import type { Modifier, Source } from '../../blueprint/source.ts';
import { percentOf } from '../../measures.ts';
import { comingOf, planOf, ramped, stageOf, type Calendar } from '../calendar.ts';
import type { Site } from '../../api/expeditionView.ts';
import type { WaveGroup } from '../../api/waveGroup.ts';
import { enemyKit } from '../../blueprint/catalogue.ts';
import { kitWith, type Kit } from '../../blueprint/kit.ts';
import { siteOf } from '../route/sites.ts';
import { twistedKit, type TwistedRun } from '../twists/rust.ts';
import type { TrialSetup } from '../../../content/schema/trials.ts';
import { setupOf, type TrialView } from '../../api/trial.ts';

interface Setting extends Calendar {
  difficulty: Difficulty;
  step: number;
  seats: { closed: boolean }[];
  sites: Site[];
  trial?: TrialView | undefined;
}

function teamSizeOf({ seats }: Setting): number {
  return seats.filter((seat) => !seat.closed).length;
}

/** In percent. A difficulty bites harder as the run goes on, so that the first waves decide nothing. */
function namedStrengthOf(ruleset: Ruleset, setting: Setting, difficulty: Difficulty): number {
  const { difficulties } = ruleset.expedition;
  const { strength, team } = difficulties[difficulty];
  const alone = percentOf(ramped(ruleset, setting, strength), planOf(ruleset, setting.length).strength);
  return percentOf(alone, 100 + (team[teamSizeOf(setting) - 1] ?? 0));
}

/** It rises evenly from one named step to the next. Above the last, only the twists add to it. */
function strengthOf(ruleset: Ruleset, setting: Setting): number {
  const { difficulty, step } = setting;
  const own = namedStrengthOf(ruleset, setting, difficulty);
  const next = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
  if (!next) return own;
  const share = (step - NAMED_STEPS[difficulty]) / (NAMED_STEPS[next] - NAMED_STEPS[difficulty]);
  return own + Math.trunc((namedStrengthOf(ruleset, setting, next) - own) * share);
}

/** The pipeline adds percentages, so each share is sized to multiply those before it. */
function modifiersOf(
  ruleset: Ruleset,
  setting: Setting,
  stat: 'health' | 'attack',
  growth: number,
): Modifier[] {
  const site = siteOf(setting);
  const difficulty = percentOf(100 + growth, strengthOf(ruleset, setting) - 100);
  const harder = percentOf(
    100 + growth + difficulty,
    site.harder ? ruleset.expedition.route.harderPercent : 0,
  );
  const modifiers: Modifier[] = [
    { source: { kind: 'round', id: String(setting.round) }, stat, flat: 0, percent: growth },
    { source: { kind: 'difficulty', id: setting.difficulty }, stat, flat: 0, percent: difficulty },
    { source: { kind: 'site', id: site.map }, stat, flat: 0, percent: harder },
  ];
  return modifiers.filter(({ percent }) => percent !== 0);
}

/** What takes a stat to `percent` of what the growth makes it. */
export function scaling(
  growth: Modifier[],
  source: Source,
  stat: 'health' | 'attack',
  percent: number,
): Modifier {
  const grown = growth.reduce((sum, each) => sum + (each.stat === stat ? each.percent : 0), 100);
  return { source, stat, flat: 0, percent: percentOf(grown, percent - 100) };
}

/** Of the health that sizes an enemy up to its wave, this percent goes to its attack too. */
const ATTACK_SHARE = 25;

/** The size is in the kit and not in the growth, so that what it summons is ordinary. */
export function groupKit(
  ruleset: Ruleset,
  { enemy, role, scale = 100 }: WaveGroup,
  growth: Modifier[],
  run?: TwistedRun,
): Kit {
  const kit = run ? twistedKit(ruleset, run, enemy) : enemyKit(ruleset, enemy);
  if (!role) return kit;
  const source = { kind: 'role', id: role } as const;
  const sizing = [
    scaling(growth, source, 'health', scale),
    scaling(growth, source, 'attack', Math.min(scale, 100 + percentOf(scale - 100, ATTACK_SHARE))),
  ];
  return kitWith(ruleset, kit, {
    look: { ...kit.look, role },
    modifiers: [...kit.modifiers, ...sizing.filter(({ percent }) => percent !== 0)],
  });
}

function growthOfTrial({ id, growth }: TrialSetup): Modifier[] {
  return (['health', 'attack'] as const)
    .filter((stat) => growth[stat] !== 0)
    .map((stat) => ({ source: { kind: 'trial', id }, stat, flat: 0, percent: growth[stat] }));
}

export function growthOf(ruleset: Ruleset, setting: Setting): Modifier[] {
  if (setting.trial) return growthOfTrial(setupOf(ruleset, setting.trial));
  const { health, attack } = stageOf(ruleset, setting);
  return [
    ...modifiersOf(ruleset, setting, 'health', health),
    ...modifiersOf(ruleset, setting, 'attack', attack),
  ];
}

export function bossFightOf(ruleset: Ruleset, calendar: Calendar) {
  return ruleset.expedition[comingOf(ruleset, calendar) === 'core' ? 'core' : 'assault'];
}

/** What a boss spawns with, and hands on to what it summons. Its own health is the bar. */
export function bossGrowthOf(ruleset: Ruleset, setting: Setting): Modifier[] {
  const { health, attack } = stageOf(ruleset, setting);
  return [
    ...modifiersOf(ruleset, setting, 'health', health),
    ...modifiersOf(ruleset, setting, 'attack', attack + bossFightOf(ruleset, setting).attack),
  ];
}

/** The growth that makes a boss's own health the bar for that many seats. */
export function barGrowthOf(ruleset: Ruleset, setting: Setting, seats: number): Modifier[] {
  return modifiersOf(ruleset, setting, 'health', bossFightOf(ruleset, setting).health * seats - 100);
}
