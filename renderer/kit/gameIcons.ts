/** An icon for each thing in the game. Content that has none of its own wears that of its kind. */
import { GenIcon, type IconType } from 'react-icons';
import * as gi from 'react-icons/gi';
import type { Presentation } from '../../content/presentation.ts';
import type { Part } from '../../content/schema/parts.ts';
import type { Card } from '../../content/schema/roster.ts';
import type { Family } from '../../content/schema/rust.ts';
import type { Element, Status } from '../../content/schema/terms.ts';
import type { FinalStat } from '../../sim/blueprint/stats.ts';
import { perRuleset, shownRuleset } from '../shownRuleset.ts';
import { useNamedIcons } from './namedIconStore.ts';

export const STAT_ICONS: Record<FinalStat, IconType> = {
  health: gi.GiHealthNormal,
  armour: gi.GiShield,
  resistance: gi.GiMagicShield,
  block: gi.GiBrickWall,
  speed: gi.GiSprint,
  move: gi.GiBootPrints,
  capacity: gi.GiBattery100,
  recharge: gi.GiPowerLightning,
  upkeep: gi.GiPlug,
  pierce: gi.GiPiercedBody,
  vulnerability: gi.GiBrokenShield,
  share: gi.GiLinkedRings,
  elementResistance: gi.GiUmbrella,
  redeploy: gi.GiCycle,
  attack: gi.GiBroadsword,
  interval: gi.GiStopwatch,
  range: gi.GiCrosshair,
  splash: gi.GiSpikyExplosion,
};

export const STATUS_ICONS: Record<Status, IconType> = {
  stun: gi.GiKnockedOutStars,
  slow: gi.GiSnail,
  chill: gi.GiThermometerCold,
  freeze: gi.GiIceCube,
  silence: gi.GiSilence,
  fear: gi.GiTerror,
  shred: gi.GiCrackedShield,
  shield: gi.GiEnergyShield,
  hidden: gi.GiInvisible,
  camouflage: gi.GiHoodedFigure,
  revealed: gi.GiEyeball,
  blight: gi.GiBiohazard,
  pinned: gi.GiPin,
  panic: gi.GiScreaming,
  soaked: gi.GiWaterDrop,
  sliding: gi.GiIceSkate,
  covered: gi.GiBarricade,
};

export const ELEMENT_ICONS: Record<Element, IconType> = {
  shock: gi.GiElectric,
  corrosion: gi.GiChemicalDrop,
  burn: gi.GiFlame,
  decay: gi.GiDeathSkull,
};

export const PART_ICONS: Record<Part['kind'], IconType> = {
  chassis: gi.GiTankTread,
  weapon: gi.GiCannon,
  battery: gi.GiBatteryPack,
  armour: gi.GiLayeredArmor,
  augment: gi.GiCog,
  skill: gi.GiStarSwirl,
  brain: gi.GiBrain,
};

const QUESTION_ICONS: Record<Family['question'], IconType> = {
  air: gi.GiFeatheredWing,
  armour: gi.GiTurtleShell,
  swarm: gi.GiAnts,
  stealth: gi.GiHoodedAssassin,
  elements: gi.GiBiohazard,
  siege: gi.GiSiegeRam,
};

const CARD_KIND_ICONS: Record<Card['kind'], IconType> = {
  bounty: gi.GiWantedReward,
  supply: gi.GiWoodenCrate,
  blackMarket: gi.GiSwapBag,
  tactic: gi.GiChessKnight,
  earthworks: gi.GiDigHole,
  prize: gi.GiOpenTreasureChest,
  repair: gi.GiAutoRepair,
  relic: gi.GiCutDiamond,
  bargain: gi.GiScales,
};

/** Those that packs draw themselves. Only a path's data is taken, so nothing in one can run or be fetched. */
const drawnIcons = perRuleset(
  ({ presentation }) =>
    new Map(Object.entries(presentation.iconPaths).map(([name, d]) => [name, iconOfPath(d)])),
);

function iconOfPath(d: string): IconType {
  return GenIcon({
    tag: 'svg',
    attr: { viewBox: '0 0 512 512' },
    child: [{ tag: 'path', attr: { d }, child: [] }],
  });
}

function ownIcon(kind: keyof Presentation['icons'], id: string): IconType | undefined {
  const name = shownRuleset().presentation.icons[kind][id] ?? '';
  return drawnIcons().get(name) ?? useNamedIcons.getState().icons?.get(name);
}

export const bondIcon = (id: string) => ownIcon('bonds', id) ?? gi.GiGears;
export const itemIcon = (id: string) => ownIcon('items', id) ?? PART_ICONS[shownRuleset().parts.get(id).kind];
export const artIcon = (id: string) => ownIcon('arts', id) ?? gi.GiTargeting;
export const doctrineIcon = (id: string) => ownIcon('doctrines', id) ?? gi.GiFlyingFlag;
export const twistIcon = (id: string) => ownIcon('twists', id) ?? CARD_KIND_ICONS.tactic;
export const cardIcon = (id: string) =>
  ownIcon('cards', id) ?? CARD_KIND_ICONS[shownRuleset().cards.get(id).kind];
export const familyIcon = (id: string) => QUESTION_ICONS[shownRuleset().families.get(id).question];
