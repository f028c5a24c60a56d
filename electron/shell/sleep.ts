import { powerSaveBlocker } from 'electron';

let blocker: number | undefined;

/** A sleeping machine would drop every guest. The screen may still turn off. */
export function keepAwake(awake: boolean): void {
  if (awake) {
    blocker ??= powerSaveBlocker.start('prevent-app-suspension');
  } else if (blocker !== undefined) {
    powerSaveBlocker.stop(blocker);
    blocker = undefined;
  }
}
