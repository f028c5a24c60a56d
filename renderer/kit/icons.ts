/** The interface's own icons. All are from game-icons.net (CC BY 3.0). */
import type { IconType } from 'react-icons';
import * as gi from 'react-icons/gi';

/** The set has no plain cross, so this is its plus, turned. */
const Cross: IconType = (props) => gi.GiHealthNormal({ ...props, style: { rotate: '45deg', scale: 0.8 } });

export const ICONS = {
  close: Cross,
  menu: gi.GiHamburgerMenu,
  briefing: gi.GiOpenBook,
  look: gi.GiBinoculars,
  done: gi.GiCheckMark,
  warning: gi.GiHazardSign,
  pointer: gi.GiPointing,
  unplugged: gi.GiUnplugged,
  sound: gi.GiSpeaker,
  keyboard: gi.GiKeyboard,
  play: gi.GiPlayButton,
  pause: gi.GiPauseButton,
  skip: gi.GiNextButton,
  undo: gi.GiAnticlockwiseRotation,
  reroll: gi.GiPerspectiveDiceSixFacesRandom,
  freeze: gi.GiSnowflake2,
  upgrade: gi.GiUpgrade,
  sell: gi.GiReceiveMoney,

  life: gi.GiHearts,
  credits: gi.GiTwoCoins,
  rank: gi.GiRoundStar,
  layers: gi.GiStack,
  machine: gi.GiBattleMech,
  beacon: gi.GiLighthouse,
  gate: gi.GiDungeonGate,
  time: gi.GiSandsOfTime,
  rust: gi.GiSharpSmile,
  boss: gi.GiCrownedSkull,
  warden: gi.GiHornedSkull,
  lure: gi.GiFishingHook,
  objective: gi.GiCheckeredFlag,
  lastStand: gi.GiTatteredBanner,
  forecast: gi.GiSpyglass,
  site: gi.GiFloatingPlatforms,
  terrain: gi.GiHighGrass,
  event: gi.GiCardPick,
  supply: gi.GiWoodenCrate,
  move: gi.GiMove,
  plot: gi.GiTimeBomb,
  earthworks: gi.GiDigHole,
  refit: gi.GiSpanner,
  trait: gi.GiMicrochip,
  title: gi.GiLaurelsTrophy,
};
