import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { canRehearse } from '../../../sim/expedition/queries/rehearsal.ts';
import { at } from '../../../sim/lookup.ts';
import { toTicks } from '../../../sim/measures.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import type { RecordedBattle } from '../../../sim/replay/battleList.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { LeakReport } from '../report/LeakReport.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatNumber } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { REPLAY_ICONS } from './icons.ts';
import styles from './Rehearsal.module.css';
import { play, seek, startPlayback, useReplayPlayer } from '../../replay/replayPlayer.ts';

/** A leak is shown from this long before it happens. */
const LEAD_IN_SECONDS = 4;

/** A player who is ready gets none, since the real battle may begin at any moment. */
export function RehearseButton({ view }: { view: ExpeditionView }) {
  const isLoading = useReplayPlayer((player) => player.isLoading);
  const seat = view.you;
  if (seat === null || !canRehearse(shownRuleset(), view) || at(view.seats, seat).ready) return null;
  const label = replayText(isLoading ? 'rehearsal.loading' : 'rehearsal.start');
  return (
    <Button
      className={styles.button}
      icon={REPLAY_ICONS.rehearse}
      size="small"
      disabled={isLoading}
      aria-label={label}
      help={replayText('rehearsal.help')}
      onClick={() => void startPlayback({ kind: 'rehearsal', prep: view, seat })}
    >
      <span>{replayText('rehearsal.start')}</span>
    </Button>
  );
}

function showLeak({ tick }: Leak): void {
  seek(tick - toTicks(LEAD_IN_SECONDS));
  play(true);
}

/** What would happen, known before the ghost has played it out. */
export function Forecast({ seat, battle }: { seat: number; battle: RecordedBattle }) {
  const { outcome } = battle;
  const { assault } = outcome;
  const leaks = outcome.fields.flatMap((field) => field.leaks);
  const holds = assault ? assault.won : leaks.length === 0;
  const verdict = assault
    ? replayText(holds ? 'rehearsal.bossFalls' : 'rehearsal.bossStands', {
        health: formatNumber(assault.bossHealth),
      })
    : replayText(holds ? 'rehearsal.holds' : 'rehearsal.leaks', { count: leaks.length });
  return (
    <Panel
      className={styles.forecast}
      heading={replayText('kinds.rehearsal')}
      data-holds={holds}
      data-testid="forecast"
    >
      <p className={styles.verdict}>{verdict}</p>
      <div className={styles.list}>
        <LeakReport seat={seat} battle={battle} leaks={leaks} onPick={showLeak} />
      </div>
      <p className={styles.note}>{replayText('rehearsal.note')}</p>
    </Panel>
  );
}
