import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import styles from './RoundTrack.module.css';

export function RoundTrack({ view, seat }: { view: ExpeditionView; seat: number }) {
  const lostIn = new Map(roundsFought(view.history, seat).map(({ round, lost }) => [round, lost]));
  const rounds = Array.from({ length: view.rounds }, (_, index) => index + 1);
  return (
    <>
      <h2 className={styles.round}>
        {ui('top.round', { round: view.round })}
        {view.round <= view.rounds && <small>{ui('top.ofRounds', { rounds: view.rounds })}</small>}
      </h2>
      <div className={styles.track}>
        {rounds.map((round) => (
          <Pip key={round} view={view} round={round} lost={lostIn.get(round)} />
        ))}
      </div>
    </>
  );
}

function Pip({ view, round, lost }: { view: ExpeditionView; round: number; lost: number | undefined }) {
  const kind = round === view.rounds ? 'boss' : view.eventRounds.includes(round) ? 'event' : 'wave';
  const past = lost === 0 ? 'held' : 'leaked';
  const state = round === view.round ? 'now' : lost === undefined ? 'ahead' : past;
  const tip = (
    <Tip title={ui('top.round', { round })}>
      {lost === undefined ? ui(`top.ahead.${kind}`) : ui(`summary.${past}`, { count: lost })}
    </Tip>
  );
  return (
    <Term className={styles.pip} data-state={state} data-kind={kind} tabIndex={-1} side="bottom" tip={tip}>
      {kind === 'boss' && <Icon of={ICONS.boss} />}
    </Term>
  );
}
