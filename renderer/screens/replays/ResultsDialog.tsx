import { at } from '../../../sim/lookup.ts';
import type { Replay } from '../../../sim/replay/format.ts';
import { rivalOf } from '../../../sim/replay/listing.ts';
import { closeDialog, openDialog } from '../../kit/dialogs.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { CardTerm } from '../../hud/bonds/CardTerm.tsx';
import { Stars } from '../../hud/marks.tsx';
import { useResults } from '../../replay/results.ts';
import { useReplayPlayer } from '../../replay/replayPlayer.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { replayText } from '../../text/replay.ts';
import { waveText } from '../../text/wave.ts';
import { RunCharts } from '../charts/RunCharts.tsx';
import { TeamPage } from '../../hud/report/TeamPage.tsx';
import { factsOf, machineOf, namesOf, outcomeText, routeOf, wordFor } from './summaryText.ts';
import { faultText } from './replayActions.ts';
import styles from './Replays.module.css';

/** A replay's results page. Nothing is played to draw it, so it needs no ruleset. */
export function ResultsDialog() {
  const { replay, fault } = useResults();
  const isWatching = useReplayPlayer(({ loaded }) => loaded !== null);
  if (!replay) return null;
  const { summary } = replay;
  const hasTeamwork = summary.seats.some(({ help }) => help);
  return (
    <Dialog
      title={outcomeText(summary)}
      className={styles.dialog}
      onClose={() => (isWatching ? closeDialog() : openDialog('replays'))}
    >
      <div className={styles.bar}>
        <p>{factsOf(replay)}</p>
      </div>
      {summary.acts && <p>{routeOf(summary)}</p>}
      {fault && (
        <p role="alert" className={styles.fault}>
          {faultText(fault)}
        </p>
      )}
      {namesOf(summary, rivalOf(replay)).map((name, seat) => (
        <Seat key={seat} replay={replay} seat={seat} name={name} />
      ))}
      {hasTeamwork && <TeamPage seats={summary.seats} />}
    </Dialog>
  );
}

function Seat({ replay, seat, name }: { replay: Replay; seat: number; name: string }) {
  const { summary } = replay;
  const { title, wins, lineUp, rounds, relics } = at(summary.seats, seat);
  const machines = lineUp.map((entry) => ({ ...machineOf(replay, seat, entry), rank: entry.rank }));
  return (
    <section className={styles.seat}>
      <h3>
        <bdi>{name}</bdi>
        {title !== null && <Tag tone="gold">{wordFor(`ui:titles.${title}.name`, title)}</Tag>}
        {summary.outcome === 'scored' && <Tag>{replayText('results.wins', { count: wins })}</Tag>}
      </h3>
      <ul className={styles.lineUp}>
        {machines.map((machine, index) => (
          <li key={index}>
            {machine.look && <Portrait look={machine.look} size={56} />}
            <bdi>{machine.name}</bdi>
            <Stars level={machine.rank} />
          </li>
        ))}
      </ul>
      {relics && (
        <p className={styles.relics} aria-label={waveText('relic.list')} role="group">
          {relics.map((relic) =>
            shownRuleset().cards.find(relic) ? (
              <CardTerm key={relic} card={relic} showsName />
            ) : (
              <span key={relic}>{relic}</span>
            ),
          )}
        </p>
      )}
      {rounds.length > 0 && !summary.trial && (
        <RunCharts
          rounds={summary.rounds}
          acts={summary.acts?.map(({ last }) => last) ?? []}
          fought={rounds}
        />
      )}
    </section>
  );
}
