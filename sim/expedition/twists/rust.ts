/** What twists do to an enemy. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { RustChange } from '../../../content/schema/challenges.ts';
import type { RunSetup } from '../../api/runSetup.ts';
import { enemyKit } from '../../blueprint/catalogue.ts';
import { assembleKit, type Kit } from '../../blueprint/kit.ts';
import { rulesFrom } from '../../blueprint/source.ts';
import { twistsInForce } from '../../challenge/setup.ts';
import { createStream, pickOne } from '../../random.ts';

/** A match and a view both serve. */
export type TwistedRun = Pick<RunSetup, 'seed' | 'step' | 'twists'>;

export function twistedKit(ruleset: Ruleset, run: TwistedRun, enemy: string): Kit {
  const kit = enemyKit(ruleset, enemy);
  const changes = twistsInForce(ruleset, run).flatMap((id) =>
    ruleset.twists
      .get(id)
      .rust.flatMap((change) => (reaches(ruleset, change, enemy) ? { id, ...change } : [])),
  );
  if (changes.length === 0) return kit;

  const { look, tier, tags } = kit;
  const parts = [...look.blueprint.parts];
  for (const { id, oneOf } of changes) {
    const lacking = oneOf.filter((part) => !parts.some((own) => own.part === part));
    const part = pickOne(createStream(run.seed, `twist/${id}/${enemy}`), lacking);
    if (part !== undefined) parts.push({ part, level: 1 });
  }
  const rules = [
    ...kit.rules.filter(({ source }) => source.kind === 'enemy'),
    ...changes.flatMap(({ id, effects }) => rulesFrom({ kind: 'twist', id }, 1, effects)),
  ];
  return assembleKit(ruleset, {
    look: { ...look, blueprint: { ...look.blueprint, parts } },
    tier,
    tags,
    rules,
  });
}

function reaches(ruleset: Ruleset, { who }: RustChange, enemy: string): boolean {
  switch (who) {
    case 'enemies':
      return true;
    case 'elites':
      return ruleset.enemies.get(enemy).elite;
    case 'wardens':
      return ruleset.wardens.find(enemy) !== undefined;
  }
}
