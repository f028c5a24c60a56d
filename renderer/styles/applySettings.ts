/** Hands the settings to whatever is not drawn by React: the catalogue, the root element, the field's colours. */
import { wearPalette } from '../scene/paint/palette.ts';
import { useSettings, type Settings } from '../store/settings.ts';
import { i18n } from '../text/i18n.ts';
import { followFullscreen } from './fullscreen.ts';

const root = document.documentElement;

/** Resolves once the chosen language's text is in. */
export async function applySettings(): Promise<void> {
  apply(useSettings.getState());
  useSettings.subscribe((settings, before) => {
    apply(settings);
    if (settings.language !== before.language) void i18n.changeLanguage(settings.language);
  });
  followFullscreen();
  await i18n.changeLanguage(useSettings.getState().language);
}

function apply({ language, interfaceScale, reducedMotion, palette }: Settings): void {
  root.lang = language;
  root.style.setProperty('--interface-scale', String(interfaceScale / 100));
  root.toggleAttribute('data-reduced-motion', reducedMotion);
  root.dataset.palette = palette;
  wearPalette(palette);
}
