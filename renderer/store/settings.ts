/** The player's own choices of look and comfort. None of them reaches a match. */
import { create } from 'zustand';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export const CAMERAS = ['perspective', 'isometric'] as const;

export interface Settings {
  /** Empty until the player has given one. */
  name: string;
  quality: Quality;
  /** The player has picked the quality, or it has been measured. */
  isQualityChosen: boolean;
  camera: (typeof CAMERAS)[number];
  reducedMotion: boolean;
  /** The director's, over a battle. */
  captions: boolean;
  /** In percent. Every size in the interface follows it. */
  interfaceScale: number;
  /** Shop purchases need no second tap. */
  oneTapBuy: boolean;
  /** Each from 0 to 100. */
  masterVolume: number;
  musicVolume: number;
  effectsVolume: number;
}

/** `?quality=low` in the address wins over whatever was chosen or measured. */
export const forcedQuality = QUALITIES.find(
  (quality) => quality === new URLSearchParams(location.search).get('quality'),
);

export const useSettings = create<Settings>(() => ({
  name: '',
  quality: forcedQuality ?? 'medium',
  isQualityChosen: false,
  camera: 'perspective',
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  captions: true,
  interfaceScale: 100,
  oneTapBuy: false,
  masterVolume: 80,
  musicVolume: 60,
  effectsVolume: 80,
}));
