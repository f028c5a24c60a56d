import type { IconType } from 'react-icons';
import * as gi from 'react-icons/gi';
import { PART_ICONS } from '../../kit/gameIcons.ts';

/** The set's plain arrow points down. */
const ArrowLeft: IconType = (props) => gi.GiPlainArrow({ ...props, style: { rotate: '90deg' } });

export const WORKSHOP_ICONS = {
  workshop: gi.GiAnvilImpact,
  back: ArrowLeft,
  redo: gi.GiClockwiseRotation,
  turn: gi.GiCycle,
  duplicate: gi.GiPapers,
  share: gi.GiShare,
  import: gi.GiBoxUnpacking,
  file: gi.GiOpenFolder,
  save: gi.GiSave,
  saved: gi.GiCheckMark,
  remove: gi.GiTrashCan,
  edit: gi.GiSpanner,
  range: gi.GiArcheryTarget,
  weight: gi.GiWeight,
  cost: gi.GiPriceTag,
  army: gi.GiRallyTheTroops,
};

/** A brain is the one part that cannot be seen on a machine, so it has no model to be pictured by. */
const BRAIN_ICONS: Record<string, IconType> = {
  sentry: gi.GiWatchtower,
  picket: gi.GiStakesFence,
  headhunter: gi.GiHeadshot,
  skywatch: gi.GiRadarDish,
  guardian: gi.GiShieldBash,
  duellist: gi.GiCrossedSwords,
  charger: gi.GiChargingBull,
  stalker: gi.GiWolfHead,
  skirmisher: gi.GiDodging,
  shepherd: gi.GiShepherdsCrook,
};

export const brainIcon = (id: string) => BRAIN_ICONS[id] ?? PART_ICONS.brain;
