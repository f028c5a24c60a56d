import { tapAfterReading } from './playing.ts';
import { expect } from './support/fixtures.ts';

export const tabOf = (page, sheet) => page.locator(`[data-opens="${sheet}"]:visible`);

/** On a phone, unless it is open already. */
export async function openSheet(page, sheet) {
  const tab = tabOf(page, sheet);
  if ((await tab.getAttribute('aria-expanded')) === 'false') await tapAfterReading(tab);
  await expect(tab).toHaveAttribute('aria-expanded', 'true');
}
