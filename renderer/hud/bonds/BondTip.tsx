import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeBond, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { Tag } from '../../kit/Tag.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { useMatch } from '../../store/match.ts';
import { tierColour } from '../marks.tsx';
import { RuleText } from '../RuleText.tsx';
import { BondBadge } from './BondBadge.tsx';
import styles from './BondTip.module.css';
import { isStepReached } from './steps.ts';

/** A bond's steps and members, marked with how far the watched seat has come. */
export function BondTip({ bond }: { bond: string }) {
  const seat = useMatch(({ view, watching }) => view?.seats[watching]);
  const absentFoundry = useMatch(({ view }) => (view?.trial ? undefined : view?.briefing.absentFoundry));
  const { members = 0, layers = 0 } = seat?.bonds.find(({ id }) => id === bond) ?? {};
  const { kind, countsBench } = shownRuleset().bonds.get(bond);
  const recruits = shownRuleset()
    .units.all.filter(
      ({ foundry, roles }) => (foundry === bond || roles.includes(bond)) && foundry !== absentFoundry,
    )
    .toSorted((a, b) => a.tier - b.tier);
  return (
    <Tip
      title={
        <>
          <BondBadge bond={bond} />
          {nameOf('bond', bond)}
        </>
      }
      aside={ui(`bonds.kinds.${kind}`)}
    >
      {bond === absentFoundry
        ? ui('bonds.sitsOutHelp')
        : ui(countsBench ? 'bonds.membersWithBench' : 'bonds.members', { count: members })}
      {describeBond(bond, layers).map((step) => (
        <div key={step.members} className={styles.step}>
          <Tag tone={isStepReached(step, members) ? 'mint' : 'plain'}>
            {step.exact ? ui('bonds.exactly', { count: step.members }) : step.members}
          </Tag>
          <RuleText lines={step.lines} />
        </div>
      ))}
      <p className={styles.layers}>{ui('bonds.layers', { count: layers })}</p>
      <ul className={styles.recruits}>
        {recruits.map(({ id, tier }) => (
          <li key={id} data-held={holdingOf(seat, id)} style={{ borderColor: tierColour(tier) }}>
            {nameOf('unit', id)}
          </li>
        ))}
      </ul>
    </Tip>
  );
}

function holdingOf(seat: SeatView | undefined, recruit: string) {
  const copies = seat?.pieces.filter(({ kind, of }) => kind === 'unit' && of === recruit) ?? [];
  if (copies.length === 0) return undefined;
  return copies.some(({ place }) => place.on === 'board') ? 'board' : 'bench';
}
