/** Which enemies a wave has, and how many of each. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Stage } from '../../content/schema/expeditionTuning.ts';
import type { Enemy } from '../../content/schema/rust.ts';
import { pickOne, shuffled, type Stream } from '../random.ts';
import { stageNumberOf } from './calendar.ts';
import { siteOf } from './route/sites.ts';
import type { Expedition } from './state.ts';

type Setting = Pick<Expedition, 'length' | 'round' | 'sites'>;

export interface EnemyGroup {
  enemy: Enemy;
  count: number;
}

/** The nearest to its stage of several draws. */
export function drawEnemies(
  ruleset: Ruleset,
  stream: Stream,
  setting: Setting,
  stage: Stage,
  leader: string,
): EnemyGroup[] {
  const drafts = Array.from({ length: ruleset.expedition.waves.drafts }, () =>
    drawGroups(ruleset, stream, setting, stage, leader),
  );
  return drafts.reduce((best, each) =>
    misfit(ruleset, each, stage) < misfit(ruleset, best, stage) ? each : best,
  );
}

function drawGroups(
  ruleset: Ruleset,
  stream: Stream,
  setting: Setting,
  stage: Stage,
  leader: string,
): EnemyGroup[] {
  const { families } = siteOf(setting);
  const met = ruleset.enemies.all.filter(
    ({ fromRound = Infinity }) => fromRound <= stageNumberOf(ruleset, setting),
  );
  const featured = met.filter(({ family }) => families.includes(family));
  const candidates = featured.some(({ elite }) => !elite) ? featured : met;
  const drawEnemy = (index: number, fits: (enemy: Enemy) => boolean) => {
    const fitting = candidates.filter(fits);
    const led = fitting.filter(({ family }) => family === leader);
    return pickOne(stream, index % 2 === 0 && led.length > 0 ? led : fitting);
  };

  const elites = Array.from({ length: stage.elites }, (_, index) => drawEnemy(index, ({ elite }) => elite))
    .filter((enemy) => enemy !== undefined)
    .map((enemy) => ({ enemy, count: 1 }));
  const share = Math.max(1, (stage.threat - threatOf(ruleset, elites)) / stage.groups);
  const commons = Array.from({ length: stage.groups }, (_, index) => drawEnemy(index, ({ elite }) => !elite))
    .filter((enemy) => enemy !== undefined)
    .map((enemy) => ({
      enemy,
      count: Math.max(1, Math.round(share / threatOf(ruleset, [{ enemy, count: 1 }]))),
    }));
  return [...commons.slice(0, 1), ...shuffled(stream, [...commons.slice(1), ...elites])];
}

export function withEscort(ruleset: Ruleset, { enemy, count }: EnemyGroup): EnemyGroup[] {
  if (!enemy.escort) return [{ enemy, count }];
  return [
    { enemy, count },
    { enemy: ruleset.enemies.get(enemy.escort.enemy), count: count * enemy.escort.count },
  ];
}

function threatOf(ruleset: Ruleset, groups: EnemyGroup[]): number {
  return groups
    .flatMap((each) => withEscort(ruleset, each))
    .reduce((sum, { enemy, count }) => sum + enemy.threat * count, 0);
}

/** How far a wave is from its stage: in threat above all, then in head count, then in repeating itself. */
function misfit(ruleset: Ruleset, groups: EnemyGroup[], stage: Stage): number {
  const heads = groups
    .flatMap((each) => withEscort(ruleset, each))
    .reduce((sum, { count }) => sum + count, 0);
  const repeats = groups.length - new Set(groups.map(({ enemy }) => enemy)).size;
  return (
    (2 * Math.abs(threatOf(ruleset, groups) - stage.threat)) / stage.threat +
    Math.abs(heads - stage.enemies) / stage.enemies +
    repeats / (4 * groups.length)
  );
}
