import { content } from '../../../content/index.ts';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import type { Summary } from '../../../sim/protocol/replay.ts';
import { closeDialog, openDialog } from '../../hud/dialogs.ts';
import { Dialog } from '../../hud/kit/Dialog.tsx';
import { Tag } from '../../hud/kit/Tag.tsx';
import { Stars } from '../../hud/marks.tsx';
import { useScreening } from '../../replay/store.ts';
import { Portrait } from '../../scene/models/Portrait.tsx';
import { replayText } from '../../text/replay.ts';
import { RunCharts } from '../results/RunCharts.tsx';
import { factsOf, outcomeText, wordFor } from './facts.ts';
import { faultText, useResults } from './opening.ts';
import styles from './Replays.module.css';

/** A replay's results page. It is drawn from the summary alone, so it needs no sim and outlasts the rules. */
export function ResultsDialog() {
  const { replay, fault } = useResults();
  const isWatching = useScreening(({ film }) => film !== null);
  if (!replay) return null;
  const { summary } = replay;
  return (
    <Dialog
      title={outcomeText(summary)}
      className={styles.dialog}
      onClose={() => (isWatching ? closeDialog() : openDialog('replays'))}
    >
      <div className={styles.bar}>
        <p>{factsOf(replay)}</p>
      </div>
      {fault && (
        <p role="alert" className={styles.fault}>
          {faultText(fault)}
        </p>
      )}
      {summary.seats.map((seat, index) => (
        <Seat key={index} seat={seat} summary={summary} />
      ))}
    </Dialog>
  );
}

function Seat({ seat, summary }: { seat: Summary['seats'][number]; summary: Summary }) {
  const { name, title, wins, lineUp, rounds } = seat;
  return (
    <section className={styles.seat}>
      <h3>
        <bdi>{name}</bdi>
        {title !== null && <Tag tone="gold">{wordFor(`ui:titles.${title}.name`, title)}</Tag>}
        {summary.outcome === 'scored' && <Tag>{replayText('results.wins', { count: wins })}</Tag>}
      </h3>
      <ul className={styles.lineUp}>
        {lineUp.map(({ unit, rank }, index) => (
          <li key={index}>
            {content.units.find(unit) && <Portrait look={recruitKit(unit, rank).look} size={56} />}
            <bdi>{wordFor(`roster:units.${unit}.name`, unit)}</bdi>
            <Stars level={rank} />
          </li>
        ))}
      </ul>
      {rounds.length > 0 && <RunCharts rounds={summary.rounds} fought={rounds} />}
    </section>
  );
}
