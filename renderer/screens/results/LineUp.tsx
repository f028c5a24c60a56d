import { useEffect } from 'react';
import { recruitOf } from '../../../sim/blueprint/recruits.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { relicsAmong } from '../../../sim/expedition/queries/relics.ts';
import type { RoundFought } from '../../../sim/expedition/queries/rounds.ts';
import type { PieceOf, ResultsView, SeatView } from '../../../sim/api/expeditionView.ts';
import { BondBadge } from '../../hud/bonds/BondBadge.tsx';
import { BondTip } from '../../hud/bonds/BondTip.tsx';
import { CardTerm } from '../../hud/bonds/CardTerm.tsx';
import { ItemTip } from '../../hud/card/WornItems.tsx';
import { doctrineIcon, itemIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Term } from '../../kit/Term.tsx';
import { Stars } from '../../hud/marks.tsx';
import { liveryColour } from '../../models/liveries.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { readLibrary } from '../../net/library.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { nameOfPiece } from '../../text/describe/names.ts';
import { formatNumber, formatShort } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import { workshop } from '../../text/workshop.ts';
import { KeepButton } from './KeepButton.tsx';
import styles from './LineUp.module.css';

interface LineUpProps {
  seat: SeatView;
  rounds: RoundFought[];
  title?: ResultsView['titles'][number] | undefined;
}

/** One player's last board, with what each machine dealt in its last round. */
export function LineUp({ seat, rounds, title }: LineUpProps) {
  const dealt = new Map(rounds.at(-1)?.machines.map((machine) => [machine.piece, machine.dealt]));
  const units = seat.pieces.filter((piece) => piece.kind === 'unit');
  const machines = units
    .filter(({ place }) => place.on === 'board')
    .toSorted((a, b) => (dealt.get(b.id) ?? 0) - (dealt.get(a.id) ?? 0));
  useEffect(() => void readLibrary(), []);
  return (
    <Panel className={styles.lineUp}>
      <header className={styles.header}>
        <h2>{seat.name}</h2>
        <small className={styles.note}>{ui('results.lastRound')}</small>
        {title && (
          <span className={styles.title}>
            <Icon of={ICONS.title} />
            <b>{ui(`titles.${title.title}.name`)}</b>
            {ui(`titles.${title.title}.feat`, { count: title.value, value: formatNumber(title.value) })}
          </span>
        )}
      </header>
      <ul className={styles.machines}>
        {machines.map((piece) => (
          <Machine key={piece.id} piece={piece} dealt={dealt.get(piece.id) ?? 0} />
        ))}
        {machines.length === 0 && <li>{ui('results.noMachines')}</li>}
      </ul>
      <div className={styles.bonds}>
        {seat.doctrine && (
          <span>
            <Icon of={doctrineIcon(seat.doctrine)} color="var(--gold)" size="1.5em" />
            {nameOf('doctrine', seat.doctrine)}
          </span>
        )}
        {relicsAmong(shownRuleset(), seat.cards).map((relic) => (
          <CardTerm key={relic} card={relic} showsName />
        ))}
        {seat.bonds
          .filter(({ steps }) => steps > 0)
          .map(({ id, members }) => (
            <Term key={id} tip={<BondTip bond={id} />}>
              <BondBadge bond={id} />
              {nameOf('bond', id)} {members}
            </Term>
          ))}
      </div>
    </Panel>
  );
}

/** The machines that did not fight can be kept too. */
export function Bench({ seat }: { seat: SeatView }) {
  const benched = seat.pieces
    .filter((piece) => piece.kind === 'unit')
    .filter(({ place }) => place.on !== 'board');
  if (benched.length === 0) return null;
  return (
    <div className={styles.bench}>
      <small>{workshop('keep.bench')}</small>
      {benched.map((piece) => (
        <KeepButton key={piece.id} piece={piece} showsName />
      ))}
    </div>
  );
}

function Machine({ piece, dealt }: { piece: PieceOf<'unit'>; dealt: number }) {
  const { of, level, items } = piece;
  return (
    <li
      className={styles.machine}
      style={{ '--accent': liveryColour(recruitOf(shownRuleset(), of).foundry) }}
    >
      <Portrait look={kitOfPiece(shownRuleset(), piece).look} size={128} />
      <span className={styles.marks}>
        <Stars level={level} />
        <span>
          {items.map((item, index) => (
            <Term key={index} tabIndex={-1} tip={<ItemTip item={item} />}>
              <Icon of={itemIcon(item.part)} />
            </Term>
          ))}
        </span>
      </span>
      <b>
        <bdi>{nameOfPiece(piece)}</bdi>
      </b>
      <small>{ui('summary.dealt', { value: formatShort(dealt) })}</small>
      <KeepButton piece={piece} />
    </li>
  );
}
