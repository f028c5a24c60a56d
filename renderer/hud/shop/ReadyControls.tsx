import { useEffect, useState, type MouseEvent } from 'react';
import type { ExpeditionView, OwnView, SeatView } from '../../../sim/api/expeditionView.ts';
import { at } from '../../../sim/lookup.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { waveText } from '../../text/wave.ts';
import { act, pointAbove, sends } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Word } from '../../kit/Term.tsx';
import { clearNotice, showHint } from '../../kit/notices.ts';
import { hasJustArrived } from '../acts.ts';
import { armyOf } from '../army.ts';
import { useIsHeldBack } from '../tutorial/heldBack.ts';
import { BoardForecast } from './BoardForecast.tsx';
import styles from './ReadyControls.module.css';
import { readyWarnings, type ReadyWarning } from './readyWarnings.ts';

export function ReadyControls({ view, seat, own }: { view: ExpeditionView; seat: SeatView; own: OwnView }) {
  const [hasWarned, setHasWarned] = useState(false);
  const showsForecast = !useIsHeldBack('forecast');
  const warnings = readyWarnings(seat, own, view.coming !== 'wave');
  const { fielded, idle } = armyOf(seat);
  useEffect(() => clearNotice, []);

  function onReady({ currentTarget }: MouseEvent): void {
    if (seat.ready || hasWarned || warnings.length === 0) {
      void act({ type: 'ready', ready: !seat.ready }, currentTarget);
      return;
    }
    setHasWarned(true);
    const lines = warnings.map((warning) => warningText(warning, view, own));
    showHint(lines.join('\n'), pointAbove(currentTarget));
  }

  const isDespite = hasWarned && warnings.length > 0;
  const tone = seat.ready || fielded === 0 ? 'plain' : 'gold';
  return (
    <div className={styles.controls}>
      <Word word="board" className={styles.count} data-room={idle > 0 || undefined} data-testid="board-count">
        <Icon of={ICONS.machine} />
        <span className={styles.label}>{ui('glossary.board.name')}</span>
        <b>{ui('common.outOf', { value: fielded, max: seat.boardLimit })}</b>
      </Word>
      <Button
        className={styles.undo}
        icon={ICONS.undo}
        shortcut="undo"
        muted={!own.canUndo}
        aria-label={ui('shop.undo')}
        help={ui('shop.undoHelp')}
        onClick={sends({ type: 'undo' })}
      />
      {showsForecast && <BoardForecast view={view} seat={seat.seat} />}
      <Button
        className={styles.ready}
        size="large"
        tone={isDespite && !seat.ready ? 'warning' : tone}
        shortcut="proceed"
        data-control="ready"
        onClick={onReady}
      >
        {ui(seat.ready ? 'ready.cancel' : isDespite ? 'ready.anyway' : 'ready.label')}
      </Button>
    </div>
  );
}

function warningText({ about, count }: ReadyWarning, view: ExpeditionView, own: OwnView): string {
  if (about === 'relic') return waveText('relic.warning', { relic: nameOf('card', at(own.prizes, 0)) });
  return about === 'bargain' || (about === 'earthworks' && hasJustArrived(view))
    ? actsText(`warnings.${about}`)
    : ui(`ready.warnings.${about}`, { count, carry: own.carry });
}
