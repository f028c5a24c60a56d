/** Works the map editor with a real pointer. */
import { expect } from './support/fixtures.ts';

export const cell = (page, x, z) => page.locator(`[data-tile="${x} ${z}"]`);
export const verdictOf = (page) => page.getByRole('status', { name: 'Map check' });
export const exactly = (page, name) => page.getByRole('button', { name, exact: true });
export const showTab = (page, name) => page.getByRole('radio', { name, exact: true }).click();

/** From the title to the list of drawings. */
export async function openEditor(page) {
  await page.getByRole('button', { name: /^Trials/ }).click();
  await exactly(page, 'Map editor').click();
  await expect(exactly(page, 'Blank map')).toBeVisible();
}

export async function centreOf(page, [x, z, tilesSouth = 0]) {
  const box = await cell(page, x, z).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height * (0.5 + tilesSouth) };
}

/** One drag through these tiles, each given as `[x, z]`. A third number goes on so many tiles south. */
export async function stroke(page, ...tiles) {
  for (const [index, tile] of tiles.entries()) {
    const { x, y } = await centreOf(page, tile);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
