import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { actOf } from '../../../sim/expedition/calendar.ts';
import { lureBountyOf } from '../../../sim/expedition/queries/pay.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { describeObjectivePay, nameOf, paragraph } from '../../text/describe/index.ts';

export interface ChallengeLine {
  text: string;
  isWon: boolean;
}

/** How a seat's warden, lure and objective went in a round that is over. */
export function challengeLines(
  { history, sites, length }: ExpeditionView,
  seat: number,
  round: number,
): ChallengeLine[] {
  const ruleset = shownRuleset();
  const { challenges = {}, leaks = [] } = history.find((record) => record.round === round)?.seats[seat] ?? {};
  const { warden, objective } = sites[actOf(ruleset, { length, round }) - 1] ?? {};
  const lines: ChallengeLine[] = [];

  for (const { role, enemy, life } of leaks)
    if (role)
      lines.push({
        text: actsText(`summary.${role}.lost`, { name: nameOf('enemy', enemy), life }),
        isWon: false,
      });
  if (challenges.warden && warden)
    lines.push({ text: actsText('summary.warden.won', { name: nameOf('enemy', warden) }), isWon: true });
  if (challenges.lure)
    lines.push({
      text: actsText('summary.lure.won', { count: lureBountyOf(ruleset, { length, round }) }),
      isWon: true,
    });
  if (challenges.objective !== undefined && objective) {
    const values = { name: nameOf('objective', objective), pay: paragraph(describeObjectivePay(objective)) };
    const isWon = challenges.objective;
    lines.push({ text: actsText(`summary.objective.${isWon ? 'won' : 'lost'}`, values), isWon });
  }
  return lines;
}
