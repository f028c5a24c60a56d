import { freeGround } from '../e2e/board.ts';
import { plugIn } from '../e2e/gamepad.ts';
import { button, phaseIs } from '../e2e/playing.ts';
import { rest, stagings, test } from './camera.ts';

test.use({ viewport: { width: 1280, height: 800 } });

test('gamepad in a run', async ({ page, open, shoot }) => {
  await open({ run: stagings.prepForGamepad().run });
  await phaseIs(page, 'prep');
  await rest(page);
  const pad = await plugIn(page);
  await pad.press('right', 'A');
  await shoot('pad-shop');
  await pad.press('B', 'RB', 'A');
  await pad.walkTo((await freeGround(page))[0]);
  await pad.press('A');
  await pad.tilt('up');
  await shoot('pad-facing');
  await pad.press('A', 'Y', 'Y');
  await page.locator('[data-order="move"]').waitFor();
  await rest(page);
  await pad.press('X', 'A');
  await shoot('pad-order');
  await pad.press('B');
  await pad.choose(button(page, 'Skip'));
  await phaseIs(page, 'route');
  await pad.reach(page.locator('[data-site="1"]').getByRole('button'));
  await shoot('pad-route');
});

test('gamepad in the menus', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Settings/).waitFor();
  const pad = await plugIn(page);
  await shoot('pad-title');
  await pad.choose(button(page, /^Settings/));
  await pad.choose(page.getByRole('textbox', { name: 'Your name' }));
  await pad.type('ada');
  await shoot('pad-keyboard');
  await pad.press('Menu', 'LB', 'LB');
  await pad.choose(button(page, /^Chat/));
  await shoot('pad-bindings');
  await pad.press('RS', 'B');
  await pad.choose(button(page, /^Workshop/));
  await pad.choose(button(page, /^Tortoise/));
  await pad.reach(button(page.getByRole('region', { name: 'Catalogue' }), /^Rotary Gun/));
  await shoot('pad-workshop');
  await pad.choose(page.getByRole('combobox').first());
  await shoot('pad-options');
});
