import { expect, test } from 'vitest';
import { recordTrial } from '../../../../renderer/screens/workshop/range/recording.ts';
import { design } from '../../../sim/workshop/designs.ts';

test.each(['autogun', 'laser', 'cleaver'])(
  'the playback of a trial ends with the kill that it reports: %s',
  (gun) => {
    const { frames, report } = recordTrial(design('crab', gun, 'dynamo', 'charger'), { enemy: 'mite' });
    expect(report.secondsToKill).not.toBeNull();
    expect(frames.flatMap(({ events }) => events).filter(({ type }) => type === 'death')).toHaveLength(1);
    expect(frames.at(-1).units).toHaveLength(1);
  },
);
