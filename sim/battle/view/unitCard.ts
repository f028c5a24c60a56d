/** The unit card: every number with the chain that made it, and what the unit is doing. */
import type { BodyStat, Element, Status, WeaponStat } from '../../../content/schema/terms.ts';
import type { Look, Weapon } from '../../blueprint/kit.ts';
import type { Chain } from '../../blueprint/stats.ts';
import type { Cover } from '../../board/range.ts';
import type { Facing } from '../../board/tile.ts';
import type { UnitFrame } from './frame.ts';

export const ACTIVITIES = [
  'waiting', // for the battle to start
  'attacking',
  'mending',
  'windingUp',
  'channelling',
  'nothingInRange',
  'nobodyToMend',
  'unreachable', // its brain would move, and no tile that it may reach covers a target
  'noCharge', // too little for a shot
  'closingIn',
  'backingOff',
  'returning', // to its post
  'followingOrder',
  'escorting',
  'marching',
  'blocked',
  'plotting',
  'fleeing',
  'panicking',
  'pinned',
  'stunned',
  'frozen',
  'brownOut',
  'wrecked',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

const SKILL_STATES = ['charging', 'cooling', 'silenced', 'running', 'ready', 'noFoe', 'noFriend'] as const;
export type SkillState = (typeof SKILL_STATES)[number];

export interface UnitCard {
  look: Look;
  /** False in prep, where it shows what the unit will have at battle start. */
  live: boolean;
  facing: Facing;
  health: number;
  shield: number;
  charge: number;
  stats: Record<BodyStat, Chain>;
  weapons: (Record<WeaponStat, Chain> & { part: string; type: Weapon['type']; cover: Cover })[];
  /** `castsAt` is the charge at which it casts. */
  skill: { part: string; cost: number; castsAt: number; state: SkillState } | null;
  activity: Activity;
  /** `seconds` is null for one that does not run out. */
  statuses: { status: Status; seconds: number | null }[];
  /** The percent that each gauge is filled, and the element that is bursting. */
  gauges: Record<Element, number>;
  burst: { element: Element; seconds: number } | null;
  wreck: UnitFrame['wreck'];
}
