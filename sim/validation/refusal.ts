/** Why a command changed nothing. Each code has a sentence in the catalogue, which `values` fills in. */
export const REFUSAL_CODES = [
  // Any command
  'malformed',
  'wrongPhase',
  'noSeat', // the sender's seat is closed, or there is none
  // Drafts
  'notYourTurn',
  'notOnOffer',
  'taken',
  'noSkipLeft',
  // Shop and bench
  'alreadyReady',
  'tooPoor', // needs, has
  'emptySlot',
  'benchFull',
  'topLevel',
  'noSuchPiece',
  'wrongKindOfPiece',
  'itemsFull',
  'nothingToUndo',
  'noReward',
  'noLure',
  'noShop',
  // Refits
  'refitsFull', // limit
  'noSlotForPart',
  'samePart',
  'tooHeavy', // weight, limit
  'noSuchRefit',
  // Board
  'boardFull', // limit
  'offBoard',
  'impassable',
  'perchNeedsRange',
  'occupied',
  'noEarthworks',
  'fixedGround',
  'sameSquare',
  'sealsRoute',
  // Teammates
  'noSuchTeammate',
  'alreadyGifted',
  'tooManyWishes', // limit
  'noTrading',
  'groupNotTradable',
  'alreadyTraded',
  'offerGone',
  'noTrade',
  'noReserves',
  'noReserve',
  'reserveNotNeeded',
  'notAlone',
  'notLeader',
  // Skirmish
  'emptyArmy',
  'unbuildable', // number
  'overCostCap', // over, cap
  'overUnitCap', // over, cap
  // Orders
  'ordersOff',
  'noCommandPoints', // needs, has
  'notYourMachine',
  'machineBusy',
  'unknownArt',
  'cannotMove',
  'outOfReach',
  'outOfRange',
  'outOfSight',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface Refusal<Code extends string = RefusalCode> {
  code: Code;
  values?: Record<string, string | number>;
}

/** Null if it was done. */
export type Answer = Refusal<string> | null;
