import type { DamageType, Element, Status } from '../../../content/schema/terms.ts';
import type { Side } from '../../../sim/board/tile.ts';
import type { Choices } from '../../../sim/settings/settings.ts';

/** The field's colours, in sRGB. Those with the names of the HUD's tokens are the same colours. */
const STANDARD = {
  ink: 0x0b0f14,
  slate: 0x141a22,
  white: 0xffffff,
  text: 0xeef1f4,
  gold: 0xf2c14e,
  blue: 0x4aa8ff,
  red: 0xff5a4f,
  redDeep: 0x8f2822,
  rival: 0xf5281e,
  /** These three families mean the same on every biome. Danger is kept for what the player must look at now. */
  friend: 0x2491ff,
  friendLight: 0xbfe6ff,
  friendInk: 0x101c3a,
  foe: 0xf0392e,
  foeLight: 0xffb3a6,
  foeDeep: 0x7a1512,
  danger: 0xffe014,
  dangerInk: 0x1c1200,
  mint: 0x5fe0a8,
  amber: 0xff9f43,
  violet: 0xb98cff,
  yellow: 0xffe45e,
  reach: 0x14c760,
  step: 0x9dffb8,
  path: 0x10b550,
  cover: 0xf76a0c,
  place: 0x1f86ff,
  glyph: 0x12c4f2,
  groundRoute: 0xe8382c,
  airRoute: 0x8a2be8,
  objective: 0xffb01f,
  charge: 0x7fe3ff,
  shield: 0xe4f4ff,
  ice: 0x9fe6ff,
  fire: 0xff7a26,
  spark: 0xffd873,
  smoke: 0x4a4642,
  dust: 0xd9cdb4,
  undergrowth: 0x24502c,
  rust: 0x8a4a2b,
  steel: 0x7d8896,
};

export type ColourName = keyof typeof STANDARD;

/** Opposites differ in lightness or on the blue–yellow axis, both of which red–green blindness leaves. */
const COLOUR_BLIND: Partial<typeof STANDARD> = {
  red: 0xff8a1f,
  redDeep: 0x8a4300,
  rival: 0xff7a00,
  foe: 0xd95f00,
  foeLight: 0xffc48a,
  foeDeep: 0x5e2800,
  danger: 0xfff766,
  mint: 0x6cc8ff,
  amber: 0xfff07a,
  reach: 0x00b4f0,
  step: 0xc4f1ff,
  path: 0x0a3fd0,
  cover: 0x70103c,
  groundRoute: 0x9c1c00,
  charge: 0xf2f6ff,
};

/** Those of the palette that is worn. */
export const COLOURS = { ...STANDARD };

export const SEAT_COLOURS = ['blue', 'mint', 'violet', 'amber'] as const satisfies ColourName[];

export const SIDE_COLOURS: Record<Side, number> = { 0: COLOURS.friend, 1: COLOURS.foe };

export function wearPalette(palette: Choices['palette']): void {
  Object.assign(COLOURS, STANDARD, palette === 'colour-blind' && COLOUR_BLIND);
  SIDE_COLOURS[1] = COLOURS.foe;
}

export const ELEMENT_COLOURS: Record<Element, number> = {
  shock: COLOURS.yellow,
  corrosion: 0xa6e04a,
  burn: 0xff7a3d,
  decay: COLOURS.violet,
};

export const DAMAGE_COLOURS: Record<DamageType, number> = {
  kinetic: COLOURS.white,
  energy: COLOURS.charge,
  true: COLOURS.gold,
};

export const STATUS_COLOURS: Record<Status, number> = {
  stun: COLOURS.white,
  slow: COLOURS.dust,
  chill: COLOURS.ice,
  freeze: COLOURS.ice,
  silence: COLOURS.violet,
  fear: COLOURS.violet,
  shred: COLOURS.amber,
  shield: COLOURS.shield,
  hidden: COLOURS.text,
  camouflage: COLOURS.text,
  revealed: COLOURS.gold,
  blight: 0x9cc93a,
  pinned: COLOURS.dust,
  panic: COLOURS.amber,
  soaked: COLOURS.blue,
  sliding: COLOURS.charge,
  covered: COLOURS.mint,
};

const styles = new Map<number, string>();

export function css(colour: number): string {
  let style = styles.get(colour);
  if (style === undefined) styles.set(colour, (style = `#${colour.toString(16).padStart(6, '0')}`));
  return style;
}
