import { useEffect } from 'react';
import type { DraftView, ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { send } from '../../net/client.ts';
import { together } from '../../text/together.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Avatar } from './Avatar.tsx';
import styles from './DraftTurns.module.css';
import { useIsShared } from './members.ts';
import { PingButton } from './PingButton.tsx';

interface DraftTurnsProps {
  view: ExpeditionView;
  draft: DraftView;
  /** The card that has had its first tap. It becomes what a timeout would pick. */
  armed: string | null;
  nameOfChoice: (choice: string) => string;
}

/** Who has yet to pick, and what the clock would pick for them. */
export function DraftTurns({ view, draft, armed, nameOfChoice }: DraftTurnsProps) {
  const isShared = useIsShared();
  const isTimed = view.deadline !== null;
  const hasYetToPick = view.you !== null && draft.order.includes(view.you);
  useEffect(() => {
    if (armed !== null && isTimed && hasYetToPick) void send({ type: 'highlight', choice: armed });
  }, [armed, isTimed, hasYetToPick]);

  if (view.seats.length === 1) return null;
  const order = draft.order.flatMap((seat) => view.seats[seat] ?? []);
  const timeout = { name: order[0]?.name ?? '', choice: nameOfChoice(draft.fallback) };
  return (
    <div className={styles.turns}>
      <ol aria-label={together('draft.order')}>
        {order.map((seat, turn) => (
          <li key={seat.seat} aria-current={turn === 0} data-you={seat.seat === view.you || undefined}>
            <Avatar {...seat} />
            <bdi>{seat.name}</bdi>
          </li>
        ))}
      </ol>
      {isTimed && (
        <p>
          <Icon of={ICONS.time} /> {together(hasYetToPick ? 'draft.timeout' : 'draft.timeoutOf', timeout)}
        </p>
      )}
      {isShared && view.you !== null && view.phase === 'doctrine' && <PingButton />}
    </div>
  );
}
