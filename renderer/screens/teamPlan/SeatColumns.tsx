import type { ReactNode } from 'react';
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import type { Decline } from '../../../sim/api/teamwork.ts';
import { at } from '../../../sim/lookup.ts';
import { Avatar } from '../../hud/team/Avatar.tsx';
import { seatColour } from '../../hud/team/members.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { teamText } from '../../text/teamwork.ts';
import { together } from '../../text/together.ts';
import styles from './TeamPlan.module.css';

interface SeatColumnsProps {
  view: ExpeditionView;
  /** The items of one seat's list. */
  children: (seat: SeatView) => ReactNode;
}

export function SeatColumns({ view, children }: SeatColumnsProps) {
  return (
    <div className={styles.columns}>
      {view.seats
        .filter(({ closed }) => !closed)
        .map((seat) => (
          <section
            key={seat.seat}
            className={styles.column}
            style={{ '--accent': seatColour(seat.seat) }}
            aria-label={seat.name}
          >
            <header>
              <Avatar {...seat} />
              <bdi>{seat.name}</bdi>
              {seat.seat === view.you && <Tag tone="blue">{together('marks.you')}</Tag>}
              {seat.ready && <Tag tone="mint">{together('marks.ready')}</Tag>}
              <span className={styles.life}>
                <Icon of={ICONS.life} />
                {seat.life}
              </span>
            </header>
            <ul>{children(seat)}</ul>
          </section>
        ))}
    </div>
  );
}

export function Declines({ view, declines }: { view: ExpeditionView; declines: Decline[] }) {
  return declines.map(({ seat, reason }) => (
    <p key={seat} className={styles.declined}>
      {teamText('declined', { name: at(view.seats, seat).name, reason: teamText(`reasons.${reason}`) })}
    </p>
  ));
}
