import { button, phaseIs, tapTwice } from '../e2e/playing.ts';
import { enter, rest, test } from './camera.ts';

test('lobby, shared draft, shared prep and a lost link', async ({ page, open, shoot, newPlayer }) => {
  // A turn of the draft must outlast its photographs.
  await open({ timing: { speed: 0.05 } });
  await button(page, /^Play together/).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Commander');
  await button(page, 'Host a room').click();

  const guest = await newPlayer();
  await enter(guest, await page.getByTestId('room-link').textContent());
  await guest.getByRole('textbox', { name: 'Your name' }).fill('Wingman');
  await button(guest, 'Join').click();
  await guest.getByRole('textbox', { name: 'Message' }).fill('I’ll take the marksmen');
  await button(guest, 'Send').click();
  await button(guest, 'Ready').click();
  await button(page, 'Add a bot').first().click();
  await shoot('lobby');

  const players = [page, guest];
  await button(page, 'Set out').click();
  for (const player of players) await button(player, /^Choose a doctrine/).click();
  await phaseIs(page, 'doctrine');
  const order = await page.evaluate(() => window.board.view().draft.order.slice(0, 2));
  for (const seat of order) {
    if (seat === 0) await shoot('together-draft');
    await tapTwice(players[seat].locator('[data-choice]:enabled').first());
  }
  await button(guest, 'Help!').click();
  await rest(page);
  await shoot('together-prep');

  await page.evaluate(() => window.shutter.unplug());
  await page.getByRole('alert').waitFor();
  await shoot('reconnecting');
  await guest.close();
});
