import { expect, test } from 'vitest';
import { recordTrial } from '../../../../renderer/screens/workshop/range/recording.ts';
import { trialSource } from '../../../../renderer/screens/workshop/range/trialSource.ts';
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

test("the range's source gives every frame once, however slowly they are drawn, and then ends", () => {
  const recording = recordTrial(design('crab', 'autogun', 'dynamo', 'charger'), { enemy: 'mite' });
  const source = trialSource(recording);
  const given = [];
  source.store.subscribe(({ latest }) => given.push(latest));
  const hasMore = Array.from({ length: 600 }, () => source.advance(0.2));
  expect(given.map(({ frame }) => frame)).toEqual(recording.frames);
  expect(given.filter(({ isKey }) => isKey)).toEqual([given[0]]);
  expect([hasMore[0], hasMore.at(-1)]).toEqual([true, false]);
});
