/** How wardens, lures and objectives went. */
import type { Challenges, RoundRecord } from '../../../sim/api/expeditionView.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { Term } from '../../kit/Term.tsx';
import { routeText } from '../../text/route.ts';
import styles from './Challenges.module.css';

const KINDS = ['lure', 'objective', 'warden'] as const;

function outcomesOf(challenges: Challenges = {}) {
  return KINDS.flatMap((kind) => {
    const isWon = challenges[kind];
    if (isWon === undefined) return [];
    return { kind, isWon, what: routeText(`challenges.${kind}.${isWon ? 'won' : 'lost'}`) };
  });
}

/** Those of one battle, in words. */
export function ChallengeTags({ challenges }: { challenges: Challenges | undefined }) {
  return outcomesOf(challenges).map(({ kind, isWon, what }) => (
    <Tag key={kind} tone={isWon ? 'mint' : 'red'}>
      <Icon of={ICONS[kind]} />
      {what}
    </Tag>
  ));
}

/** Those of many battles, each as an icon that explains itself. */
export function ChallengeMarks({ history, seat }: { history: RoundRecord[]; seat: number }) {
  return (
    <span className={styles.marks}>
      {history.flatMap(({ round, seats }) =>
        outcomesOf(seats[seat]?.challenges).map(({ kind, isWon, what }) => {
          const words = routeText('challenges.inRound', { round, what });
          return (
            <Term
              key={`${round} ${kind}`}
              className={styles.mark}
              data-won={isWon}
              aria-label={words}
              tip={words}
            >
              <Icon of={ICONS[kind]} />
              <Icon of={isWon ? ICONS.done : ICONS.close} />
            </Term>
          );
        }),
      )}
    </span>
  );
}
