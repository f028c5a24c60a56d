import { describe, expect, it } from 'vitest';
import { Rulesets } from '../../electron/host/storage/rulesets.ts';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { rulesetOf } from '../../sim/replay/replayRuleset.ts';
import { sealed } from '../../sim/replay/seal.ts';
import { observe } from '../golden/observe.ts';
import { changedRuleset } from '../support/changedPack.ts';
import { expected, readReleased, RELEASE } from './fixture.ts';

const rulesets = new Rulesets(`${RELEASE}/data`, changedRuleset);

const textOf = ({ file }) => readReleased(`data/replays/${file}`);

async function opened(text) {
  const reading = readReplay(text);
  if (!reading.ok) return reading;
  const { ruleset } = await rulesetOf(reading.replay, (id) => rulesets.find(id));
  return verifyReplay(ruleset, reading.replay);
}

function dealtIn({ fields }) {
  const machines = fields.flatMap((field) => field.forces).flatMap((force) => force.machines);
  return machines.reduce((sum, machine) => sum + machine.dealt, 0);
}

describe.each(Object.entries(expected.replays))('the released replay "%s"', (_name, released) => {
  it('plays whole in a game whose tuning, units and maps have changed', async () => {
    const { battleList } = await opened(textOf(released));
    const played = battleList.battles.map(
      ({ outcome }, index) =>
        `${observe(battleList.matchAtStartOf(index).view(null))}; ${outcome.ticks} ticks, ${dealtIn(outcome)} dealt`,
    );
    expect(played).toEqual(released.battles);
  });

  it('would not play by the changed ruleset', () => {
    expect(verifyReplay(changedRuleset, readReplay(textOf(released)).replay).fault?.code).toBe('diverged');
  });
});

describe('a released replay that was changed', () => {
  const text = textOf(expected.replays['alone, fielding a signature machine']);

  function changed(change, { isResealed }) {
    const file = JSON.parse(text);
    const { seal, ...contents } = file.data;
    change(contents);
    return JSON.stringify({ ...file, data: isResealed ? sealed(contents) : { ...contents, seal } });
  }

  it.each([
    ['a result', ({ summary }) => (summary.outcome = 'won')],
    ['a hash that the upgrade drops', ({ tape }) => (tape.checks[0].hash = '0')],
  ])('in %s is not sealed afresh by the upgrade', async (_, change) => {
    expect((await opened(changed(change, { isResealed: false }))).fault.code).toBe('edited');
  });

  it.each([
    ['damage', ({ summary }) => summary.seats[0].rounds[2].dealt++, 3],
    ['life', ({ summary }) => summary.seats[0].rounds[1].life++, 2],
    ['line-up', ({ summary }) => (summary.seats[0].lineUp[2].unit = '小钢炮'), 4],
    ['phases', ({ tape }) => tape.checks.splice(3, 1), 1],
  ])('and sealed again is held to the %s that it recorded', async (_, change, round) => {
    const { fault } = await opened(changed(change, { isResealed: true }));
    expect(fault).toEqual({ code: 'diverged', values: { round } });
  });
});
