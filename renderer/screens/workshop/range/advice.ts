import { isMending } from '../../../../sim/battle/combat/targeting.ts';
import { isMelee } from '../../../../sim/blueprint/kit.ts';
import { kitOfDesign, type Design } from '../../../../sim/workshop/design.ts';
import { foeKit, hasAlly, type RangeReport, type RangeTarget } from '../../../../sim/workshop/testRange.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { workshop } from '../../../text/workshop.ts';

/** Explains the ally, or a trial in which the design did no harm, and says what to try. */
export function adviceOn(design: Design, target: RangeTarget, report: RangeReport): string[] {
  const kit = kitOfDesign(shownRuleset(), design);
  const advice = hasAlly(kit) ? [workshop('range.advice.ally')] : [];
  if (report.damagePerSecond > 0) return advice;
  const guns = kit.weapons.filter((weapon) => !isMending(weapon));
  if (guns.length === 0) return advice.length > 0 ? advice : [workshop('range.advice.unarmed')];
  const isFlying = foeKit(shownRuleset(), target).locomotion === 'flyer';
  const isOutOfReach = guns.every((gun) =>
    isFlying ? gun.hits === 'ground' || isMelee(gun) : gun.hits === 'air',
  );
  const cause = isOutOfReach ? (isFlying ? 'groundOnly' : 'airOnly') : 'noHit';
  return [...advice, workshop(`range.advice.${cause}`)];
}
