import { describe, expect, test } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { earnedInReplay } from '../../../sim/record/fromReplay.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { readReleased } from '../../release/fixture.ts';
import { ruleset } from '../../support/ruleset.ts';
import { recorded, resealed } from '../replay/recordings.ts';

const released = await firstReleaseRuleset();
const replayOf = (date) => readReplay(readReleased(`data/replays/expedition-${date}.replay.json`)).replay;

const LOST_ALONE = replayOf(1798578743439);
/** Ada, Bo and a bot. */
const WON_TOGETHER = replayOf(1798578425502);

describe('a replay of release 0.1.0', () => {
  test('gives a lone player their run, under whatever name', () => {
    const { runs } = earnedInReplay(released, LOST_ALONE, ['Someone']);
    expect(runs).toMatchObject([
      { won: false, round: 4, step: 1, seed: '22', players: ['Zoë'], machines: [] },
    ]);
  });

  test('gives a teammate their own seat, with the figures of its summary', () => {
    const [run] = earnedInReplay(released, WON_TOGETHER, ['Someone', 'Bo']).runs;
    const { lineUp, rounds } = WON_TOGETHER.summary.seats[1];
    const total = (figure) => rounds.reduce((sum, round) => sum + round[figure], 0);
    const rerolls = WON_TOGETHER.tape.lines.filter(([, seat, { type }]) => seat === 1 && type === 'reroll');
    expect(run).toMatchObject({ seat: 1, won: true, isOnLadder: true, bosses: [expect.any(String)] });
    expect([run.facts.dealt, run.facts.lifeLost ?? 0, run.facts.rerolls ?? 0]).toEqual([
      total('dealt'),
      total('lost'),
      rerolls.length,
    ]);
    expect(run.machines.map(({ unit }) => unit).toSorted()).toEqual(
      lineUp.map(({ unit }) => unit).toSorted(),
    );
    expect(run.score).toBeGreaterThan(0);
  });

  test('gives one who only watched nothing', () => {
    expect(earnedInReplay(released, WON_TOGETHER, ['Someone', 'Cog'])).toBeNull();
  });

  test('gives the run of a hosted room with one human to that name alone', () => {
    const hosted = structuredClone(LOST_ALONE);
    hosted.tape.setup.options.timers = true;
    expect(earnedInReplay(released, resealed(hosted), ['Someone'])).toBeNull();
    expect(earnedInReplay(released, resealed(hosted), ['Zoë']).runs).toHaveLength(1);
  });

  test('gives nothing if it claims a win that it does not play to', () => {
    const claimed = resealed({ ...LOST_ALONE, summary: { ...LOST_ALONE.summary, outcome: 'won' } });
    expect(earnedInReplay(released, claimed, ['Zoë'])).toBeNull();
  });
});

test("a bot's run is nobody's", () => {
  expect(earnedInReplay(ruleset, recorded({ bot: 'idle' }).replay, ['Bot 1'])).toBeNull();
});
