import { useEffect } from 'react';
import { at } from '../../../sim/lookup.ts';
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { SkirmishSeatView, SkirmishReport, SkirmishView } from '../../../sim/api/skirmishView.ts';
import { sends } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { TallyTable } from '../../hud/report/TallyTable.tsx';
import { useIsShared } from '../../hud/team/members.ts';
import { leaveRoom } from '../../net/client.ts';
import { useRoom } from '../../store/room.ts';
import { formatClock, formatNumber } from '../../text/numbers.ts';
import { builtInText, skirmish } from '../../text/skirmish.ts';
import { together } from '../../text/together.ts';
import { BackToLobby } from '../room/DuringRun.tsx';
import { SaveReplayButton } from '../replays/SaveReplayButton.tsx';
import results from '../results/ResultsScreen.module.css';
import { Screen } from '../Screen.tsx';
import { nameOfPlayer, SIDE_NAMES } from './sides.ts';
import { showSkirmishSetup, useCandidates, chooseRival } from '../armyChoice/store.ts';
import { challenge, markBeaten, nextRival, useLadder } from './ladder.ts';
import { EditArmy } from './EditArmy.tsx';
import styles from './Skirmish.module.css';
import { shownPacks } from '../../shownRuleset.ts';

interface ReportProps {
  view: SkirmishView;
  report: SkirmishReport;
}

export function Report({ view, report }: ReportProps) {
  const { winner, by, ending, ticks } = report.verdict;
  const name = winner === null ? '' : nameOfPlayer(at(view.seats, winner));
  const time = formatClock(Math.round(ticks / TICKS_PER_SECOND));
  const fate = winner === null ? 'draw' : view.you === null ? 'wins' : view.you === winner ? 'won' : 'lost';
  const how = skirmish(`report.endings.${ending === 'assault' ? 'cleared' : ending}`, { time });
  return (
    <Screen
      className={fate === 'lost' ? results.lost : results.won}
      title={skirmish(`report.${fate}`, { name })}
      lead={`${how} ${skirmish(`report.by.${by}`, { name })}`}
      footer={
        <>
          <SaveReplayButton />
          {useIsShared() ? <RoomFooter view={view} /> : <LadderFooter view={view} isWon={fate === 'won'} />}
        </>
      }
    >
      <div className={styles.sides}>
        {view.seats.map((player) => (
          <Side key={player.seat} player={player} report={report} />
        ))}
      </div>
    </Screen>
  );
}

function Side({
  player,
  report: { verdict, machines },
}: {
  player: SkirmishSeatView;
  report: SkirmishReport;
}) {
  const { centreTicks, cost, machines: standing } = verdict.sides[player.seat];
  const army = at(machines, player.seat);
  const side = SIDE_NAMES[player.seat];
  return (
    <Panel
      className={styles.side}
      data-side={side}
      aria-label={skirmish(`sides.${side}`)}
      heading={<bdi>{nameOfPlayer(player)}</bdi>}
      aside={
        <Tag tone={verdict.winner === player.seat ? 'gold' : 'plain'}>
          {skirmish('report.bouts', { count: player.wins })}
        </Tag>
      }
    >
      <p>
        {skirmish('report.left', {
          machines: standing,
          of: army.length,
          cost: formatNumber(cost),
          seconds: formatNumber(Math.round((centreTicks * 10) / TICKS_PER_SECOND) / 10),
        })}
      </p>
      <TallyTable deeds={{ machines: army, commander: null }} />
    </Panel>
  );
}

async function backToSetup(): Promise<void> {
  chooseRival(null);
  showSkirmishSetup(true);
  await leaveRoom();
}

function LadderFooter({ view, isWon }: { view: SkirmishView; isWon: boolean }) {
  const { chosen } = useCandidates();
  const beatenNow = isWon ? at(view.seats, 1).builtIn : null;
  const next = useLadder(({ beaten }) => beatenNow && nextRival([...beaten, beatenNow]));
  useEffect(() => {
    if (beatenNow) void markBeaten(beatenNow);
  }, [beatenNow]);
  return (
    <>
      <Button onClick={() => void backToSetup()}>{skirmish('report.armies')}</Button>
      <EditArmy chosen={chosen} before={backToSetup} />
      <Button
        tone={next ? 'plain' : 'gold'}
        size={next ? 'medium' : 'large'}
        onClick={sends({ type: 'ready', ready: true })}
      >
        {skirmish('report.rematch')}
      </Button>
      {next && (
        <Button
          tone="gold"
          size="large"
          onClick={(event) => challenge(next, event.currentTarget, shownPacks())}
        >
          {skirmish('report.next', { name: builtInText(next, 'name') })}
        </Button>
      )}
    </>
  );
}

function RoomFooter({ view }: { view: SkirmishView }) {
  const { chosen } = useCandidates();
  const isDeserted = useRoom(({ room }) => room?.seats.some(({ kind }) => kind === 'open'));
  const player = view.seats.find(({ seat }) => seat === view.you);
  return (
    <>
      <Button onClick={() => void leaveRoom()}>{together('lobby.leave')}</Button>
      {player && <EditArmy chosen={chosen} />}
      <BackToLobby />
      {player && !isDeserted && <Rematch player={player} rival={at(view.seats, 1 - player.seat)} />}
    </>
  );
}

function Rematch({ player, rival }: { player: SkirmishSeatView; rival: SkirmishSeatView }) {
  const isOffered = rival.ready && rival.kind === 'human';
  return (
    <Button
      tone={player.ready ? 'plain' : 'gold'}
      size="large"
      onClick={sends({ type: 'ready', ready: !player.ready })}
    >
      {skirmish(`report.${player.ready ? 'rematchAsked' : isOffered ? 'rematchOffered' : 'rematch'}`, {
        name: rival.name,
      })}
    </Button>
  );
}
