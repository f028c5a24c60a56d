import { button } from '../e2e/playing.ts';
import { fightTrial, inPrepOf, placeSolution, trialCard } from '../e2e/trials.ts';
import { test } from './camera.ts';

test('trials', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Trials/).click();
  await trialCard(page, 'mind-the-gap').waitFor();
  await shoot('trials');
  await trialCard(page, 'mind-the-gap').click();
  await inPrepOf(page, 'mind-the-gap');
  await placeSolution(page, 'mind-the-gap');
  await shoot('trial-prep');
  await fightTrial(page, 'Gold');
  await shoot('trial-result');
});
