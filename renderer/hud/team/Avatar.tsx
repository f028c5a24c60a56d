import type { ReactNode } from 'react';
import { recruitOf } from '../../../sim/blueprint/recruits.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import type { PieceOf, SeatView } from '../../../sim/api/expeditionView.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { Icon } from '../../kit/Icon.tsx';
import styles from './Avatar.module.css';
import { TEAM_ICONS } from './icons.ts';
import { seatColour } from './members.ts';

interface AvatarProps {
  seat: number | null;
  kind: SeatView['kind'];
  /** The finest machine among them is the portrait. */
  pieces?: SeatView['pieces'];
  children?: ReactNode;
}

export function Avatar({ seat, kind, pieces = [], children }: AvatarProps) {
  const tierOf = (unit: PieceOf<'unit'>) => recruitOf(shownRuleset(), unit.of).tier;
  const [finest] = pieces
    .filter((piece) => piece.kind === 'unit')
    .toSorted((a, b) => b.level - a.level || tierOf(b) - tierOf(a) || a.id - b.id);
  return (
    <span className={styles.avatar} style={{ '--accent': seatColour(seat) }}>
      {finest ? (
        <Portrait look={kitOfPiece(shownRuleset(), finest).look} size={32} />
      ) : (
        <Icon of={TEAM_ICONS[kind]} />
      )}
      {children}
    </span>
  );
}
