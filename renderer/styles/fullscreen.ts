/** Keeps the page and its Fullscreen setting in step. */
import { useSettings, changeSettings } from '../store/settings.ts';

declare global {
  interface Navigator {
    /** Only in Chromium, and only on a secure page such as one on loopback. */
    keyboard?: { lock(codes: string[]): Promise<void> };
  }
}

export function followFullscreen(): void {
  const noteFullscreen = () => changeSettings({ fullscreen: Boolean(document.fullscreenElement) });
  const applySetting = () => {
    const { fullscreen } = useSettings.getState();
    if (!document.fullscreenEnabled || fullscreen === Boolean(document.fullscreenElement)) return;
    (fullscreen ? enter() : document.exitFullscreen()).catch(noteFullscreen);
  };
  document.addEventListener('fullscreenchange', noteFullscreen);
  useSettings.subscribe(({ fullscreen }, before) => fullscreen !== before.fullscreen && applySetting());
  // A page may fill the screen only in answer to the player.
  document.addEventListener('click', applySetting, { once: true });
}

/** Esc is the game's key for going back, so it is asked for, in the standard's way and in Chromium's. */
async function enter(): Promise<void> {
  await document.documentElement.requestFullscreen({ keyboardLock: 'browser' });
  await navigator.keyboard?.lock(['Escape']);
}
