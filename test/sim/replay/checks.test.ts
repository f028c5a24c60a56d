import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { expeditionMatch } from '../../../sim/match/expedition.ts';
import { checkOf } from '../../../sim/replay/checks.ts';
import { verifyReplay } from '../../../sim/replay/playback.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { copyMatch } from '../../support/copyMatch.ts';
import { ruleset } from '../../support/ruleset.ts';
import { recorded } from './recordings.ts';

// These files are never recorded again: they hold `checkOf` to the hashes in players' replays.
test.each(['expedition', 'skirmish'])('a stored %s in format 2 passes its checks', async (mode) => {
  const text = readFileSync(new URL(`fixtures/version-2-${mode}.json`, import.meta.url), 'utf8');
  const { replay } = readReplay(text);
  expect([replay.lastCheck, ...replay.tape.checks.map(({ hash }) => hash)]).not.toContain(null);
  expect(verifyReplay(await firstReleaseRuleset(), replay).fault).toBeUndefined();
});

describe('a check', () => {
  const { match } = recorded({ untilRound: 3 });

  function checkAfter(change) {
    const copy = copyMatch(match);
    change(copy);
    return checkOf(expeditionMatch(copy));
  }
  const part = ruleset.refits.all.find(({ id }) => ruleset.parts.get(id).kind === 'augment').id;
  const unchanged = checkAfter(() => {});

  test.each([
    ['life', ({ seats }) => seats[0].life--],
    ['credits', ({ seats }) => seats[0].credits++],
    ["a piece's rank", ({ seats }) => seats[0].pieces[0].level++],
    ['a lost piece', ({ seats }) => seats[0].pieces.pop()],
    ['a loose part', ({ seats }) => seats[0].rack.push({ id: 99, of: part })],
    [
      'a refit',
      ({ seats }) => (seats[0].pieces.find(({ kind }) => kind === 'unit').refits = [{ part, slot: 9 }]),
    ],
    ["a machine's tally", ({ history }) => history.at(-1).seats[0].machines[0].dealt++],
  ])('notices %s', (_, change) => {
    expect(checkAfter(change)).not.toBe(unchanged);
  });

  test('does not notice new fields in the state', () => {
    const addFields = (state) => {
      const [seat] = state.seats;
      for (const each of [state, seat, seat.pieces[0], state.history.at(-1).seats[0].machines[0]])
        each.addedLater = 1;
    };
    expect(checkAfter(addFields)).toBe(unchanged);
  });
});
