import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { at } from '../../../sim/lookup.ts';
import { Meter } from '../../kit/Meter.tsx';
import { pairRuleName, pairRuleSentence } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { seatColour } from '../team/members.ts';
import styles from './PairRulePlate.module.css';
import { shownRuleset } from '../../shownRuleset.ts';
import { useSampledFrame } from '../useSampledFrame.ts';

/** Under the boss bar: whether the boss's pair rule holds, and how far each half is with its task. */
export function PairRulePlate({ view }: { view: ExpeditionView }) {
  const pair = useSampledFrame()?.pair;
  const { boss } = at(view.seats, 0).wave;
  const rule = boss !== null && shownRuleset().bosses.get(boss).pairRule;
  if (!pair || !rule) return null;
  const { status, seconds } = pair;
  const half = (seat: number, percent: number) => {
    const { name } = at(view.seats, seat);
    const isMarked = pair.markedSeat === seat;
    return (
      <Meter label={name} value={percent} max={100} colour={isMarked ? 'var(--red-deep)' : seatColour(seat)}>
        <span className={styles.name}>{isMarked ? t('pairRule:marked', { name }) : name}</span>
      </Meter>
    );
  };
  return (
    <div className={styles.plate} data-testid="pair-rule" data-status={status}>
      <div className={styles.row}>
        {half(pair.westSeat, pair.west)}
        <b className={styles.status}>
          {t(`pairRule:statuses.${status}`, { name: pairRuleName(boss) })}
          {seconds > 0 && (
            <small>{t(status === 'holds' ? 'pairRule:left' : 'pairRule:next', { seconds })}</small>
          )}
        </b>
        {half(pair.eastSeat, pair.east)}
      </div>
      <p className={styles.sentence}>{pairRuleSentence(rule)}</p>
    </div>
  );
}
