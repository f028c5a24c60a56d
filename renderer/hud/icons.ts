/** An icon for each thing in the game. Content that has none of its own wears that of its kind. */
import type { IconType } from 'react-icons';
import * as gi from 'react-icons/gi';
import { content } from '../../content/index.ts';
import type { Part } from '../../content/schema/parts.ts';
import type { Card } from '../../content/schema/roster.ts';
import type { Family } from '../../content/schema/rust.ts';
import type { Element, Status } from '../../content/schema/terms.ts';
import type { FinalStat } from '../../sim/blueprint/stats.ts';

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

export const QUESTION_ICONS: Record<Family['question'], IconType> = {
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
};

const BOND_ICONS: Record<string, IconType> = {
  cinder: gi.GiFire,
  anvil: gi.GiAnvil,
  glacier: gi.GiSnowflake1,
  volt: gi.GiLightningFrequency,
  verdant: gi.GiThreeLeaves,
  hollow: gi.GiVortex,
  bulwark: gi.GiCheckedShield,
  marksman: gi.GiBullseye,
  artillery: gi.GiMortar,
  medic: gi.GiMedicalPack,
  raider: gi.GiJumpAcross,
  broker: gi.GiScales,
  tinker: gi.GiSpanner,
  maverick: gi.GiWesternHat,
};

const ITEM_ICONS: Record<string, IconType> = {
  'scrap-plate': gi.GiMetalPlate,
  'mirror-coat': gi.GiShieldReflect,
  'spiked-plate': gi.GiSpikedArmor,
  'ablative-shell': gi.GiMetalScales,
  'living-bark': gi.GiOak,
  insulation: gi.GiWool,
  'reactive-plate': gi.GiShieldImpact,
  'spare-cell': gi.GiBatteryPlus,
  'heavy-slugs': gi.GiHeavyBullets,
  'focus-lens': gi.GiLaserPrecision,
  scope: gi.GiSpyglass,
  autoloader: gi.GiMachineGunMagazine,
  bulkhead: gi.GiSteelDoor,
  'frag-casing': gi.GiGrenade,
  'tungsten-tips': gi.GiSupersonicBullet,
  outriggers: gi.GiGroundbreaker,
  overdrive: gi.GiSpeedometer,
  'field-kit': gi.GiToolbox,
  igniter: gi.GiLighter,
  'cryo-tips': gi.GiFrozenArrow,
  'ion-tips': gi.GiChargedArrow,
  'acid-gland': gi.GiAcidBlob,
  'dead-switch': gi.GiDetonator,
  'leech-line': gi.GiLeechingWorm,
  'radar-mast': gi.GiRadarDish,
  cloak: gi.GiCloak,
  'war-horn': gi.GiHuntingHorn,
  stinger: gi.GiWaspSting,
  primer: gi.GiSparkPlug,
  'giant-killer': gi.GiSlingshot,
  'last-gasp': gi.GiDefibrilate,
  'drone-bay': gi.GiDeliveryDrone,
  'coin-press': gi.GiCoinflip,
  'battle-standard': gi.GiVerticalBanner,
  'command-mast': gi.GiRadioTower,
  'ember-hammer': gi.GiFlatHammer,
  'frost-hammer': gi.GiWarhammer,
  'storm-hammer': gi.GiThorHammer,
  'quake-hammer': gi.GiHammerDrop,
  mutagen: gi.GiDna2,
};

const ART_ICONS: Record<string, IconType> = {
  barrage: gi.GiBombingRun,
  'field-repair': gi.GiAutoRepair,
  shockwave: gi.GiWaveStrike,
  lodestone: gi.GiMagnet,
  quagmire: gi.GiQuicksand,
  'rally-ring': gi.GiRallyTheTroops,
  'land-mine': gi.GiLandMine,
  'frost-snare': gi.GiWolfTrap,
  searchlight: gi.GiLightProjector,
  'jump-leads': gi.GiCarBattery,
  'sun-lance': gi.GiSunbeams,
  'drop-pod': gi.GiParachute,
};

const DOCTRINE_ICONS: Record<string, IconType> = {
  'steady-hand': gi.GiGauntlet,
  'gene-forge': gi.GiDna1,
  'deep-vault': gi.GiStrongbox,
  quartermaster: gi.GiCargoCrate,
  'fast-track': gi.GiRocket,
  'scrap-dealer': gi.GiRecycle,
  'thick-walls': gi.GiStoneWall,
  'glass-lance': gi.GiSpearHook,
  'field-marshal': gi.GiRank3,
  lighthouse: gi.GiLighthouse,
  'old-regiments': gi.GiMedal,
  'open-order': gi.GiExpand,
  headhunter: gi.GiHumanTarget,
  'hot-start': gi.GiFlameSpin,
  'twin-moulds': gi.GiDoubleRingedOrb,
  'high-ground': gi.GiHillFort,
};

const CARD_ICONS: Record<string, IconType> = {
  'stray-pack': gi.GiWolfHowl,
  'clay-pigeons': gi.GiCrosshair,
  'price-of-iron': gi.GiMetalBar,
  'wanted-alive-or-not': gi.GiWantedReward,
  'cable-thieves': gi.GiBoltCutter,
  quarantine: gi.GiGasMask,
  'big-game': gi.GiMammoth,
  'war-chest': gi.GiOpenTreasureChest,
  'supply-line': gi.GiTruck,
  volunteers: gi.GiThreeFriends,
  'duplicate-order': gi.GiTwoShadows,
  'rush-permit': gi.GiStamper,
  'beacon-glass': gi.GiLantern,
  'wider-window': gi.GiShop,
  'drill-yard': gi.GiWhistle,
  insurance: gi.GiUmbrella,
  'unmarked-crates': gi.GiWoodenCrate,
  'fell-off-a-convoy': gi.GiCaravan,
  'standing-order': gi.GiScrollQuill,
  'friendly-fence': gi.GiShakingHands,
  'chemists-cupboard': gi.GiChemicalDrop,
  'back-room-surgery': gi.GiScalpel,
  'one-for-the-road': gi.GiKnapsack,
  'sealed-orders': gi.GiEnvelope,
  'close-ranks': gi.GiSpears,
  'second-wind': gi.GiWindSlap,
  'flak-drill': gi.GiAntiAircraftGun,
  'night-watch': gi.GiOwl,
  'scuttling-charges': gi.GiDynamite,
  'backs-to-the-wall': gi.GiBrickWall,
  'strip-the-dead': gi.GiVulture,
  'halt-who-goes-there': gi.GiBarrier,
  'earthing-rods': gi.GiLightningTree,
  'relay-fire': gi.GiStrikingArrows,
  sinkhole: gi.GiHole,
  barricades: gi.GiBarricade,
  watchtower: gi.GiWatchtower,
  landslip: gi.GiFallingRocks,
  redoubt: gi.GiBunker,
  levelling: gi.GiBulldozer,
};

export const bondIcon = (id: string) => BOND_ICONS[id] ?? gi.GiGears;
export const itemIcon = (id: string) => ITEM_ICONS[id] ?? PART_ICONS[content.parts.get(id).kind];
export const artIcon = (id: string) => ART_ICONS[id] ?? gi.GiTargeting;
export const doctrineIcon = (id: string) => DOCTRINE_ICONS[id] ?? gi.GiFlyingFlag;
export const cardIcon = (id: string) => CARD_ICONS[id] ?? CARD_KIND_ICONS[content.cards.get(id).kind];
export const familyIcon = (id: string) => QUESTION_ICONS[content.families.get(id).question];
