/** A browser lets a page sound only once it has been touched, so until then none of the sound is even loaded. */
export function startSoundAtFirstGesture(): void {
  const waiting = new AbortController();
  const start = async () => {
    // Esc and the modifier keys do not count as a gesture, nor in some browsers does a gamepad's button.
    if (!navigator.userActivation.hasBeenActive) return;
    waiting.abort();
    (await import('./start.ts')).startSound();
  };
  for (const gesture of ['pointerdown', 'pointerup', 'keydown', 'padpress']) {
    window.addEventListener(gesture, () => void start(), { capture: true, signal: waiting.signal });
  }
}
