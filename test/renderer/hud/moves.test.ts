import { expect, test } from 'vitest';
import { movesOf } from '../../../renderer/hud/moves/moves.ts';
import { ruleset } from '../../support/ruleset.ts';

test("a boss's diagrams follow its effects, with each sort once and a later phase's marked", () => {
  expect(movesOf(ruleset, 'cauldron')).toEqual([
    { kind: 'strike', aim: 'some', count: 1, radius: 1.5 },
    { kind: 'summon', unit: 'blight-carrier', count: 2 },
    { kind: 'pool', aim: 'nearest', count: 1, radius: 1.2, below: 70 },
  ]);
});

test('a choice that hangs on terrain is not shown as a plain one', () => {
  expect(movesOf(ruleset, 'scarecrow')).toEqual([{ kind: 'strike', aim: 'some', count: 3, radius: 0.6 }]);
});

test('every boss and warden has something to show', () => {
  for (const { id } of [...ruleset.bosses.all, ...ruleset.wardens.all])
    expect(movesOf(ruleset, id), id).not.toEqual([]);
});
