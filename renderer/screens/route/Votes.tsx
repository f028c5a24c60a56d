import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { Avatar } from '../../hud/team/Avatar.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { routeText } from '../../text/route.ts';
import styles from './Votes.module.css';

/** Who has voted for one site. */
export function Votes({ view, voters }: { view: ExpeditionView; voters: SeatView[] }) {
  return (
    <ul className={styles.votes} aria-label={routeText('votes.list')}>
      {voters
        .filter(({ closed }) => !closed)
        .map((voter) => (
          <li key={voter.seat} data-you={voter.seat === view.you || undefined} data-kind={voter.kind}>
            <Voter voter={voter} isYou={voter.seat === view.you} />
          </li>
        ))}
    </ul>
  );
}

function Voter({ voter, isYou }: { voter: SeatView; isYou: boolean }) {
  if (isYou)
    return (
      <>
        <Icon of={ICONS.done} />
        {routeText('votes.yours')}
      </>
    );
  if (voter.kind === 'bot')
    return (
      <Term aria-label={voter.name} tip={<Tip title={voter.name}>{routeText('votes.bot')}</Tip>}>
        <Avatar seat={voter.seat} kind="bot" />
      </Term>
    );
  return (
    <>
      <Avatar {...voter} />
      <bdi>{voter.name}</bdi>
    </>
  );
}
