/** A browser shows a page a gamepad at its first press. Until then none of the code for one is loaded. */
export function startAtFirstGamepad(): void {
  addEventListener('gamepadconnected', ({ gamepad }) => {
    void import('./start.tsx').then(({ welcome }) => welcome(gamepad));
  });
}
