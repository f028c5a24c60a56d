import type { ReactNode } from 'react';
import { shownRuleset } from '../../shownRuleset.ts';
import { creatures } from '../../text/describe/actions.ts';
import { adviceAgainst } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { RuleText } from '../RuleText.tsx';
import { MoveDiagram } from './MoveDiagram.tsx';
import { movesOf, type Move } from './moves.ts';
import styles from './Moves.module.css';

/** A boss or a warden in one plain line and a few looping diagrams. Its children follow them. */
export function FoeSummary({ id, children }: { id: string; children?: ReactNode }) {
  const advice = adviceAgainst(id);
  return (
    <div className={styles.summary}>
      {advice && <p className={styles.advice}>{advice}</p>}
      <ul className={styles.moves}>
        {movesOf(shownRuleset(), id).map((move, index) => (
          <li key={index}>
            <MoveDiagram move={move} />
            {captionOf(move)}
            {move.below !== undefined && <small>{t('moves:below', { percent: move.below })}</small>}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}

/** The whole of the rules, for whoever asks. */
export function FoldedRules({ lines }: { lines: readonly string[] }) {
  return (
    <details className={styles.folded}>
      <summary>{t('moves:numbers')}</summary>
      <RuleText lines={lines} />
    </details>
  );
}

function captionOf(move: Move): string {
  return move.kind === 'summon'
    ? t('moves:summon', { pack: creatures(move.unit, move.count) })
    : t(`moves:${move.kind}.${move.aim}`, move.aim === 'some' ? { count: move.count } : undefined);
}
