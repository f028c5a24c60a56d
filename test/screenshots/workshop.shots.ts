import { startBattle } from '../e2e/board.ts';
import { button } from '../e2e/playing.ts';
import { rest, test } from './camera.ts';

const LONGEST_FIGHT_MS = 120_000;

test('skirmish', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Skirmish/).click();
  await button(page, /^Fight /).waitFor();
  await button(page.getByRole('region', { name: 'Your army' }), 'Hornets').click();
  await button(page.getByRole('region', { name: 'Opponent' }), 'Firestorm').click();
  await shoot('skirmish-setup');
  await button(page, /^Fight /).click();
  await button(page, 'Change army').waitFor();
  await shoot('skirmish-placement');
  await startBattle(page);
  await rest(page);
  await shoot('skirmish-fight', { tick: 150 });
  await page.getByRole('table').first().waitFor({ timeout: LONGEST_FIGHT_MS });
  await shoot('skirmish-results');
});

test('workshop', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Workshop/).click();
  await button(page, /^Tortoise/).waitFor();
  await shoot('workshop');
  await button(page, /^Tortoise/).click();
  await button(page.getByRole('region', { name: 'Catalogue' }), /^Rotary Gun/).click();
  await shoot('workshop-design');
  await button(page, 'Test range').click();
  await shoot('workshop-range');
  await button(page, 'Close').click();
  await button(page, 'Export').click();
  await shoot('workshop-export');
  await button(page, 'Close').click();
  await button(page, 'Back').click();
  await page.getByRole('radio', { name: 'Armies' }).click();
  await shoot('workshop-armies');
  await button(page, /^Gun Line/).click();
  await shoot('workshop-army');
});
