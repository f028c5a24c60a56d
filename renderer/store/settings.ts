/** The player's own choices of look and comfort, as they apply now. `net/syncSettings.ts` stores them. */
import { create } from 'zustand';
import { DEFAULT_KEYS, type Bindings } from '../../sim/settings/keyBindings.ts';
import { DEFAULT_BUTTONS, type PadBindings } from '../../sim/settings/padBindings.ts';
import { QUALITIES, type Choices } from '../../sim/settings/settings.ts';
import { closestLanguage } from '../text/i18n.ts';
import { readOnly } from './readOnly.ts';
import { NAMED_STEPS } from '../../content/schema/terms.ts';

export type Quality = Choices['quality'];

export interface Settings extends Choices {
  /** The player has picked the quality, or it has been measured. */
  isQualityChosen: boolean;
  /** The quality that is stored, while this page draws a lower one because frames ran late. */
  qualityLoweredFrom: Quality | null;
  /** The player has picked a quality after that, so it is not lowered again. */
  isQualityInsistedOn: boolean;
  keys: Bindings;
  buttons: PadBindings;
}

/** `?quality=low` in the address wins over whatever was chosen or measured. */
export const forcedQuality = QUALITIES.find(
  (quality) => quality === new URLSearchParams(location.search).get('quality'),
);

const store = create<Settings>(() => ({
  name: '',
  language: closestLanguage(navigator.languages) ?? 'en',
  oneTapBuy: false,
  firstRun: true,
  tutorialOver: false,
  hintsSeen: '',
  difficulty: 'normal',
  step: NAMED_STEPS.normal,
  length: 'full',
  quality: forcedQuality ?? 'medium',
  isQualityChosen: false,
  qualityLoweredFrom: null,
  isQualityInsistedOn: false,
  fullscreen: false,
  camera: 'perspective',
  interfaceScale: 100,
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  palette: 'standard',
  captions: true,
  closeUps: true,
  debugOverlay: false,
  masterVolume: 80,
  musicVolume: 60,
  effectsVolume: 80,
  keys: DEFAULT_KEYS,
  buttons: DEFAULT_BUTTONS,
}));

export const useSettings = readOnly(store);

export function changeSettings(changes: Partial<Settings>): void {
  store.setState(changes);
}

export function chooseQuality(quality: Quality): void {
  store.setState(({ qualityLoweredFrom, isQualityInsistedOn }) => ({
    quality,
    isQualityChosen: true,
    qualityLoweredFrom: null,
    isQualityInsistedOn: isQualityInsistedOn || qualityLoweredFrom !== null,
  }));
}
