/** The usual default of desktop systems. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

export type Click = Pick<MouseEvent, 'detail' | 'timeStamp' | 'clientX' | 'clientY'> & { isTouch: boolean };

/** Whether `click` belongs to the same gesture as `last`, the last click that counted. */
export function isSameGesture(last: Click, click: Click): boolean {
  const elapsed = click.timeStamp - last.timeStamp;
  // The system counts a mouse's clicks by the player's own setting. Someone who keeps clicking gets through.
  if (!click.isTouch) return click.detail === 2 || (click.detail > 2 && elapsed < DOUBLE_CLICK_MS);
  // Phones do not all count taps.
  const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  return elapsed < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}
