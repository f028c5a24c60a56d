import { expect, it } from 'vitest';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { observe } from '../golden/observe.ts';
import { ruleset } from '../support/ruleset.ts';
import { expected, readReleased } from './fixture.ts';

function dealtIn({ fields }) {
  const machines = fields.flatMap((field) => field.forces).flatMap((force) => force.machines);
  return machines.reduce((sum, machine) => sum + machine.dealt, 0);
}

it.each(Object.entries(expected.replays))(
  'the released replay "%s" plays whole',
  (_name, { file, battles }) => {
    const { battleList } = verifyReplay(ruleset, readReplay(readReleased(`data/replays/${file}`)).replay);
    const played = battleList.battles.map(
      ({ outcome }, index) =>
        `${observe(battleList.matchAtStartOf(index).view(null))}; ${outcome.ticks} ticks, ${dealtIn(outcome)} dealt`,
    );
    expect(played).toEqual(battles);
  },
);
