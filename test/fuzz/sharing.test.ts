import fc from 'fast-check';
import { expect } from 'vitest';
import { importFailureLines } from '../../renderer/text/workshop.ts';
import { createBattle } from '../../sim/battle/create.ts';
import { brokenInvariants } from '../../sim/battle/invariants.ts';
import { step } from '../../sim/battle/step.ts';
import { fromPasted, fromSaved, toCode, toFile } from '../../sim/stored/sharing.ts';
import { builtInArmy, costOfArmy } from '../../sim/workshop/army.ts';
import { boutSpec, groundFor } from '../../sim/skirmish/field.ts';
import { anyDesign, armyOf } from '../sim/workshop/designs.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyEdits, anyHarm, anyWound, damage, spoil } from './damage.ts';
import { fuzz } from './fuzz.ts';

const { layout } = groundFor('fuzz');

const anyShared = fc.oneof(
  anyDesign.map((design) => ({ kind: 'design', design })),
  fc.constantFrom(...ruleset.armies.all.map((army) => ({ kind: 'army', army: builtInArmy(army) }))),
);

/** What is taken in can be priced, fielded and passed on. */
function endingOf(imported) {
  if (!imported.ok) {
    const lines = importFailureLines(imported);
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) expect(line).toMatch(/^[^{}]+ [^{}]+\.$/);
    return imported.why;
  }
  const { shared } = imported;
  const army = shared.army ?? armyOf(shared.design);
  expect(costOfArmy(ruleset, army)).toBeGreaterThanOrEqual(0);
  const battle = createBattle(ruleset, boutSpec(ruleset, 'fuzz', layout, [army, army], false));
  while (!battle.over && battle.tick < 10) step(battle);
  expect(brokenInvariants(battle)).toEqual([]);
  expect(fromSaved(ruleset, toFile(shared))).toEqual(imported);
  return 'read';
}

fuzz(
  'a damaged file is read whole, or refused in words',
  { cases: 70, meets: ['read', 'unreadable', 'unbuildable'] },
  fc.tuple(anyShared, anyHarm),
  ([shared, harm]) => endingOf(fromSaved(ruleset, String(damage(toFile(shared), harm)))),
);

fuzz(
  'so is a sound code that holds a damaged design or army',
  { cases: 40, meets: ['read', 'unreadable', 'unbuildable'] },
  fc.tuple(anyShared, anyEdits),
  ([shared, edits]) => endingOf(fromPasted(ruleset, toCode(spoil(shared, edits)))),
);

fuzz(
  'a damaged code never gives another design or army',
  { cases: 40, meets: ['brokenCode', 'noCode'] },
  fc.tuple(anyShared, anyWound),
  ([shared, wound]) => {
    const imported = fromPasted(ruleset, String(damage(toCode(shared), wound)));
    if (imported.ok) expect(imported.shared).toEqual(shared);
    return endingOf(imported);
  },
);
