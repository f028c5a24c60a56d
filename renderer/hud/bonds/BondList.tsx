import type { BondView, SeatView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { memoised } from '../../kit/memoised.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Term, Word } from '../../kit/Term.tsx';
import { BondBadge } from './BondBadge.tsx';
import styles from './BondList.module.css';
import { BondTip } from './BondTip.tsx';
import { isStepReached } from './steps.ts';

export function BondList({ seat, absentFoundry }: { seat: SeatView; absentFoundry?: string }) {
  const sorted = seat.bonds.toSorted(
    (a, b) => b.steps - a.steps || b.members - a.members || b.layers - a.layers,
  );
  const bonds = sorted.filter(({ members }) => members > 0);
  const banked = sorted.filter(({ members, layers }) => members === 0 && layers > 0);
  return (
    <Panel className={styles.panel} data-control="bonds" heading={<Word word="bonds" side="right" />}>
      <div className={styles.list}>
        {bonds.length === 0 && <p className={styles.none}>{ui('bonds.none')}</p>}
        {bonds.map((bond) =>
          bond.steps > 0 ? <ActiveBond key={bond.id} bond={bond} /> : <IdleBond key={bond.id} bond={bond} />,
        )}
        {banked.length > 0 && (
          <div className={styles.banked}>
            {banked.map(({ id, layers }) => (
              <Term key={id} aria-label={nameOf('bond', id)} side="right" tip={<BondTip bond={id} />}>
                <BondBadge bond={id} lit={false} />
                {layers}
              </Term>
            ))}
          </div>
        )}
        {absentFoundry && (
          <Term className={styles.absent} side="right" tip={<BondTip bond={absentFoundry} />}>
            <BondBadge bond={absentFoundry} lit={false} />
            <span className={styles.words}>
              {ui('bonds.sitsOut', { name: nameOf('bond', absentFoundry) })}
            </span>
          </Term>
        )}
      </div>
    </Panel>
  );
}

/** It takes one line: how near it is to its next step. */
const IdleBond = memoised(function IdleBond({ bond: { id, members } }: { bond: BondView }) {
  const next = shownRuleset()
    .bonds.get(id)
    .steps.find((step) => step.members > members);
  return (
    <Term className={styles.idle} side="right" tip={<BondTip bond={id} />}>
      <BondBadge bond={id} lit={false} />
      <b className={styles.words}>{nameOf('bond', id)}</b>
      {next ? ui('common.outOf', { value: members, max: next.members }) : members}
    </Term>
  );
});

const ActiveBond = memoised(function ActiveBond({
  bond: { id, members, steps, layers },
}: {
  bond: BondView;
}) {
  return (
    <Term className={styles.row} side="right" tip={<BondTip bond={id} />}>
      <BondBadge key={steps} bond={id} />
      <b className={styles.members}>{members}</b>
      <span className={styles.words}>
        <b>{nameOf('bond', id)}</b>
        <span className={styles.steps}>
          {shownRuleset()
            .bonds.get(id)
            .steps.map((step) => (
              <span key={step.members} data-reached={isStepReached(step, members) || undefined}>
                {step.members}
              </span>
            ))}
          {layers > 0 && (
            <span className={styles.layers}>
              <Icon of={ICONS.layers} />
              {layers}
            </span>
          )}
        </span>
      </span>
    </Term>
  );
});
