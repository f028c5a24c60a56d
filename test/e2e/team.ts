/** Two players in a room of their own. */
import { button, phaseIs, tapAfterReading } from './playing.ts';
import { expect, PHONE, visit } from './support/fixtures.ts';

export const field = (page, name) => page.getByRole('textbox', { name });
export const shop = (page) => page.getByRole('region', { name: 'Shop' });
export const coach = (page) => page.getByTestId('coach');
export const teammate = (page, seat) =>
  page.getByRole('region', { name: 'Team' }).locator(`[data-seat="${seat}"]`);
export const tapAt = (page, { x, y }) => page.touchscreen.tap(x, y);

/** Either way up. */
export const isPhone = (page) => Object.values(page.viewportSize()).includes(PHONE.viewport.height);

/** Presses as that player would: with a finger on the phone. */
export function press(control) {
  return isPhone(control.page()) ? tapAfterReading(control) : control.click();
}

/** Ada hosts from the title screen. Gives her host, and the link that her lobby shows. */
export async function hostRoom(ada, stage) {
  const host = await stage(({ startPacedHost }) => startPacedHost());
  await visit(ada, host.ownerUrl);
  await button(ada, /^Play together/).click();
  await field(ada, 'Your name').fill('Ada');
  await button(ada, 'Host a room').click();
  await ada.getByRole('radio', { name: 'Easy' }).click();
  await expect(ada.getByRole('radio', { name: 'Easy' })).toBeChecked();
  await field(ada, 'Seed').fill('1');
  await field(ada, 'Seed').press('Enter');
  return { host, link: await ada.getByTestId('room-link').textContent() };
}

/** Ada and Bo get as far as the briefing, and the host's clock stands still. */
export async function setOutTogether(ada, bo, stage) {
  const { host, link } = await hostRoom(ada, stage);
  await visit(bo, link);
  await field(bo, 'Your name').fill('Bo');
  await press(button(bo, 'Join'));
  await press(button(bo, 'Ready'));
  await expect(button(bo, 'Not ready')).toBeVisible();
  await button(ada, 'Set out').click();
  for (const page of [ada, bo]) await phaseIs(page, 'briefing');
  return host;
}

/** Ready warns once about what is left unused. */
export async function getReady(host, page, seat) {
  const { round } = host.state();
  const isReady = () =>
    host.state().phase !== 'prep' || host.state().round > round || host.state().seats[seat].ready;
  const despite = button(shop(page), /^Ready anyway/);
  await press(button(shop(page), /^Ready/));
  await expect.poll(async () => isReady() || (await despite.isVisible())).toBe(true);
  if (!isReady()) await press(despite);
  await expect.poll(isReady).toBe(true);
}
