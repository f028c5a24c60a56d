import type { Calendar } from '../../../sim/expedition/calendar.ts';
import { payOutlookOf, totalPayOf, type Pay } from '../../../sim/expedition/queries/pay.ts';
import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { formatChange } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { Price } from '../marks.tsx';
import { usePayReceived } from './payReceived.ts';
import styles from './CreditBalance.module.css';

interface CreditBalanceProps {
  calendar: Calendar;
  seat: SeatView;
  carry: number;
  /** Then no further round is promised. */
  isBossNext: boolean;
}

/** The player's credits. Its tooltip has this round's pay and the next one's, by source. */
export function CreditBalance({ calendar, seat, carry, isBossNext }: CreditBalanceProps) {
  const received = usePayReceived((state) => state.received?.round === calendar.round && state.received.pay);
  const outlook = !isBossNext && payOutlookOf(shownRuleset(), calendar, seat);
  const tip = (
    <Tip title={ui('glossary.credits.name')}>
      {ui('glossary.credits.help')}
      <div className={styles.tables}>
        {received && <PayTable title={ui('pay.received')} pay={received} />}
        {outlook && <PayTable title={ui('pay.outlook')} pay={outlook} />}
      </div>
      {outlook && <small>{ui('pay.assuming', { carry })}</small>}
    </Tip>
  );
  return (
    <Term tip={tip} className={styles.balance} data-testid="balance">
      {outlook && <small>{ui('shop.outlook', { income: totalPayOf(outlook), carry })}</small>}
      {ui('shop.balance')}
      <Price credits={seat.credits} />
    </Term>
  );
}

function PayTable({ title, pay }: { title: string; pay: Pay }) {
  return (
    <table className={styles.table}>
      <thead>
        <Row name={title} value={formatChange(totalPayOf(pay))} />
      </thead>
      <tbody>
        {pay.lines.map(({ source, credits }) => (
          <Row
            key={`${source.kind} ${source.id}`}
            name={source.id === undefined ? ui(`pay.${source.kind}`) : nameOf(source.kind, source.id)}
            value={formatChange(credits)}
          />
        ))}
      </tbody>
      <tfoot>
        <Row name={ui('pay.kept')} value={String(pay.kept)} />
      </tfoot>
    </table>
  );
}

function Row({ name, value }: { name: string; value: string }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{value}</td>
    </tr>
  );
}
