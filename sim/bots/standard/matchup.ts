/** How well a machine suits the Rust that is coming. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Question } from '../../../content/schema/terms.ts';
import type { WaveView } from '../../api/expeditionView.ts';
import type { WaveGroup } from '../../api/waveGroup.ts';
import type { Kit } from '../../blueprint/kit.ts';
import { answeringParts, canShoot, questionOf } from '../../expedition/queries/answers.ts';
import { kitOfPenned } from '../../expedition/queries/looks.ts';
import { remembered } from '../../lookup.ts';

/** One kind of enemy, and its part of the whole from 0 to 1. */
export interface Foe {
  kit: Kit;
  question: Question;
  share: number;
}

/** Each is a share of the machine's power, against that enemy. */
const WORTH = { answer: 1.7, harmless: 0.4 };
/** The boss is the fight, however many come with it. */
const BOSS_THREAT = 200;

export function threatOf(ruleset: Ruleset, { enemy, count, scale = 100 }: WaveGroup): number {
  return (ruleset.enemies.get(enemy).threat * count * scale) / 100;
}

function sharesOf(ruleset: Ruleset, threats: [enemy: string, threat: number][]): Foe[] {
  const total = threats.reduce((sum, [, threat]) => sum + threat, 0);
  return threats.map(([enemy, threat]) => ({
    kit: kitOfPenned(ruleset, enemy),
    question: questionOf(ruleset, enemy),
    share: threat / total,
  }));
}

export function foesInWave(ruleset: Ruleset, { groups, boss }: Pick<WaveView, 'groups' | 'boss'>): Foe[] {
  const threats = groups.map((group): [string, number] => [group.enemy, threatOf(ruleset, group)]);
  return sharesOf(ruleset, boss === null ? threats : [...threats, [boss, BOSS_THREAT]]);
}

const knownFoesOf = remembered((_: Ruleset) => new Map<string, Foe[]>());

/** What the waves of these families hold, taken together. */
export function foesOfFamilies(ruleset: Ruleset, families: string[]): Foe[] {
  const [known, key] = [knownFoesOf(ruleset), families.toSorted().join()];
  const foes =
    known.get(key) ??
    sharesOf(
      ruleset,
      ruleset.enemies.all
        .filter(({ family, fromRound }) => fromRound && families.includes(family))
        .map(({ id }) => [id, 1]),
    );
  known.set(key, foes);
  return foes;
}

/** 1 for a machine that can hit them all and answers none. One that is not there to fight is held to nothing. */
export function matchupOf(ruleset: Ruleset, kit: Kit, foes: Foe[]): number {
  const fights = kit.weapons.some(({ type }) => type !== 'repair' && type !== 'recharge');
  const answers = new Map<Question, boolean>();
  let matchup = 0;
  for (const { kit: foe, question, share } of foes) {
    if (!answers.has(question)) answers.set(question, answeringParts(ruleset, kit, question).length > 0);
    matchup +=
      share * (answers.get(question) ? WORTH.answer : fights && !canShoot(kit, foe) ? WORTH.harmless : 1);
  }
  return matchup;
}

/** The share of its wearer's power that an item adds by what it answers. The wearer may have an answer already. */
export function answerShareOf(ruleset: Ruleset, wave: WaveView, item: string): number {
  const { answers } = ruleset.parts.get(item);
  const answered = foesInWave(ruleset, wave).filter(({ question }) => answers.includes(question));
  return (answered.reduce((sum, { share }) => sum + share, 0) * (WORTH.answer - 1)) / 2;
}
