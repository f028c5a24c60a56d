/** Rule text, made from the content so that the two cannot disagree. Each description is a list of lines. */
export { FLAT_MEASURES } from './amounts.ts';
export { nameOf, nameOfLook, nameOfPiece, nameOrId, sourceName, traitName, type NamedKind } from './names.ts';
export { describePart } from './parts.ts';
export { paragraph } from './phrases.ts';
export {
  describeArt,
  describeBond,
  describeCard,
  describeDoctrine,
  describeShared,
  describeItem,
  describeReserve,
  describeSkill,
  describeSummon,
  describeTrait,
} from './roster.ts';
export { describePairRule, pairRuleName, pairRuleSentence } from './pairRule.ts';
export { describeBoss, describeEnemy } from './rust.ts';
export { helpOf, type TermKind } from './terms.ts';
export { adviceAgainst, describeObjective, describeObjectivePay, describeTerrain } from './sites.ts';
export { describeTwist, twistHelp } from './twists.ts';
