import { useEffect, useState } from 'react';
import { TOP_STEP } from '../../../content/schema/terms.ts';
import { choicesOf, isOnLadder } from '../../../sim/challenge/setup.ts';
import { atStep } from '../../../sim/challenge/steps.ts';
import { helpTotalsOf } from '../../../sim/expedition/queries/help.ts';
import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import { at } from '../../../sim/lookup.ts';
import type { ExpeditionView, ResultsView } from '../../../sim/api/expeditionView.ts';
import { openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { TEAM_ICONS } from '../../hud/team/icons.ts';
import { useIsShared } from '../../hud/team/members.ts';
import { leaveRoom } from '../../net/client.ts';
import { REPLAY_ICONS } from '../../hud/replay/icons.ts';
import { useConnection } from '../../store/connection.ts';
import { shownPacks, shownRuleset } from '../../shownRuleset.ts';
import { stepName } from '../../text/challenges.ts';
import { showSeat } from '../../store/matchFeeds.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';
import { waveText } from '../../text/wave.ts';
import { BackToLobby } from '../room/DuringRun.tsx';
import { RunGains } from '../record/RunGains.tsx';
import { SaveReplayButton } from '../replays/SaveReplayButton.tsx';
import { RunFacts } from '../RunFacts.tsx';
import { Screen } from '../Screen.tsx';
import { RouteStrip } from '../site/RouteStrip.tsx';
import { beginRun } from '../title/runs.ts';
import { Bench, LineUp } from './LineUp.tsx';
import { resultLine } from './resultLine.ts';
import styles from './ResultsScreen.module.css';
import { RunCharts } from '../charts/RunCharts.tsx';
import { TeamPage } from '../../hud/report/TeamPage.tsx';
import { ScorePanel } from './ScorePanel.tsx';
import { TeamResults } from './TeamResults.tsx';

export function ResultsScreen({ view, results }: { view: ExpeditionView; results: ResultsView }) {
  const isShared = useIsShared();
  const canGoAgain = useConnection(({ mayOpenRooms }) => mayOpenRooms) && !isShared;
  const packs = shownPacks();
  const bots = view.seats.length - 1;
  const [shown, setShown] = useState<number | null>(view.you ?? 0);
  const { step, length, twists, daily } = view;
  const another = { ...atStep(step), length, bots, ...(daily === null && twists.length > 0 && { twists }) };
  useEffect(() => {
    if (shown !== null) showSeat(shown);
  }, [shown]);
  // A loss invites another try at the same run, and a win the next step up.
  const harder = results.won && step < TOP_STEP && isOnLadder(shownRuleset(), view);
  const rematch = harder ? { ...another, ...atStep(step + 1) } : { ...choicesOf(view), bots };
  const footer = (
    <>
      <span className={styles.facts}>
        <RunFacts view={view} isBrief />
      </span>
      <Button icon={REPLAY_ICONS.report} onClick={() => openDialog('report')}>
        {replayText('report.open')}
      </Button>
      <SaveReplayButton />
      <Button onClick={() => void leaveRoom()}>{ui('results.toTitle')}</Button>
      <BackToLobby />
      {canGoAgain && (
        <>
          <Button onClick={(event) => void beginRun({ ...rematch, packs }, event.currentTarget)}>
            {harder ? ui('results.harder', { difficulty: stepName(step + 1) }) : ui('results.sameSeed')}
          </Button>
          <Button
            tone="gold"
            size="large"
            onClick={(event) => void beginRun({ ...another, packs }, event.currentTarget)}
          >
            {ui('results.again')}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Screen
      className={results.won ? styles.won : styles.lost}
      showsBoard
      title={ui(results.won ? 'results.won' : 'results.lost')}
      lead={resultLine(view, results)}
      footer={footer}
    >
      <div className={styles.results}>
        <ScorePanel view={view} />
        <RunGains />
        {view.seats.length > 1 && (
          <TeamResults view={view} shown={shown} onShow={setShown}>
            <Button icon={TEAM_ICONS.team} aria-pressed={shown === null} onClick={() => setShown(null)}>
              {waveText('help.title')}
            </Button>
          </TeamResults>
        )}
        {shown === null ? (
          <TeamPage
            seats={view.seats.map(({ seat, name }) => ({
              name,
              help: helpTotalsOf(view.history.map(({ seats }) => seats[seat])),
            }))}
          />
        ) : (
          <PlayerPage view={view} results={results} seat={shown} />
        )}
      </div>
    </Screen>
  );
}

function PlayerPage({ view, results, seat }: { view: ExpeditionView; results: ResultsView; seat: number }) {
  const rounds = roundsFought(view.history, seat);
  return (
    <>
      <LineUp
        seat={at(view.seats, seat)}
        rounds={rounds}
        title={results.titles.find((title) => title.seat === seat)}
      />
      <RouteStrip view={view} seat={seat} />
      <RunCharts rounds={view.rounds} acts={view.acts} fought={rounds} />
      <Bench seat={at(view.seats, seat)} />
    </>
  );
}
