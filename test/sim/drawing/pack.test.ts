import { expect, test } from 'vitest';
import { playSolution } from '../../../sim/bots/trialSolution.ts';
import { packFilesOf } from '../../../sim/drawing/pack.ts';
import { BLANK_MAP, drawingOfMap } from '../../../sim/drawing/starts.ts';
import { trialIdOf } from '../../../sim/drawing/trial.ts';
import { applyPacks } from '../../../sim/packs/apply.ts';
import { makePack } from '../../../sim/packs/read.ts';
import { earnedBy } from '../../../sim/record/earned.ts';
import { trialKey } from '../../../sim/stored/record.ts';
import { ruleset } from '../../support/ruleset.ts';
import { BEATEN } from './drawings.ts';

const WORDS = {
  map: { name: 'Map', flavour: 'Drawn' },
  trial: { name: 'Trial', task: 'Hold', hint: 'None' },
};

test("the player's pack takes what is finished, once, and its trial is won there by the same solution", () => {
  const map = { ...drawingOfMap(ruleset, BLANK_MAP), name: '$t(ui:menu.title) {{{x}}}' };
  const benched = {
    ...BEATEN,
    machines: [...BEATEN.machines, { unit: 'icicle', rank: 1 }],
    solution: { ...BEATEN.solution, posts: [...BEATEN.solution.posts, null] },
  };
  const unfinished = [
    { ...BEATEN, kind: 'map' },
    { ...BEATEN, solution: null },
  ];
  const files = packFilesOf(ruleset, [map, map, benched, benched, ...unfinished], WORDS);
  const packed = applyPacks(ruleset, [makePack({ id: 'my-pack', name: 'My pack' }, files)]).ruleset;

  expect(packed.maps.all.length - ruleset.maps.all.length).toBe(1);
  expect(packed.trials.all.length - ruleset.trials.all.length).toBe(1);
  const match = playSolution(packed, packed.trials.get(trialIdOf(benched)));
  const { trials } = earnedBy(match, match.seats[0], {});
  expect(trials.map((trial) => [trialKey(trial), trial.medal])).toEqual([[trialIdOf(benched), 3]]);
});
