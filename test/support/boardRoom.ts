/**
 * The most that the HUD may take of each edge of the window, and the least tile that this must leave.
 * `test/e2e/phone.spec.ts` holds the HUD to the insets, and `test/renderer/scene/tileSize.test.ts` tries every map in them.
 */
export const BATTLE_ROOM = {
  size: { width: 1280, height: 720 },
  insets: { top: 48, right: 64, bottom: 92, left: 64 },
  tile: { width: 72 },
};

const FINGER = { width: 32, height: 26 };

/** In prep, with a machine selected. */
export const PLACING_ROOMS = [
  { size: { width: 750, height: 340 }, insets: { top: 4, right: 235, bottom: 4, left: 55 }, tile: FINGER },
  { size: { width: 844, height: 390 }, insets: { top: 4, right: 235, bottom: 4, left: 55 }, tile: FINGER },
  { size: { width: 390, height: 664 }, insets: { top: 50, right: 4, bottom: 240, left: 4 }, tile: FINGER },
  { size: { width: 820, height: 1180 }, insets: { top: 64, right: 5, bottom: 390, left: 5 }, tile: FINGER },
];
