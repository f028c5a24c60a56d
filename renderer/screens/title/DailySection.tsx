import { useEffect, useState, type MouseEvent } from 'react';
import { dailyOptions } from '../../../sim/challenge/daily.ts';
import { roundsOf } from '../../../sim/expedition/calendar.ts';
import { showIfRefused } from '../../hud/act.ts';
import { TEAM_ICONS } from '../../hud/team/icons.ts';
import { TwistList } from '../../hud/twists/Twists.tsx';
import { Button } from '../../kit/Button.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { ICONS } from '../../kit/icons.ts';
import { hostRoom } from '../../net/together.ts';
import { useProgress } from '../../record/store.ts';
import { today } from '../../record/today.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText, dailyName, stepName } from '../../text/challenges.ts';
import { formatNumber } from '../../text/numbers.ts';
import { playerName } from '../join/playerName.ts';
import styles from './ChallengesDialog.module.css';
import { beginRun } from './runs.ts';

const CLOCK_MS = 5000;

function readClock() {
  const now = new Date();
  return { date: today(), hours: 23 - now.getUTCHours(), minutes: 59 - now.getUTCMinutes() };
}

/** The clock is read again and again, since it may be set and the computer may sleep. */
function useDay() {
  const [day, setDay] = useState(readClock);
  useEffect(() => {
    const timer = setInterval(() => setDay(readClock()), CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** What starts is the run that is shown, even if midnight has just passed. */
export function DailySection() {
  const { date, ...left } = useDay();
  const best = useProgress(({ dailyScores }) => dailyScores.get(date));
  const daily = dailyOptions(shownRuleset(), date);

  async function host({ currentTarget }: MouseEvent): Promise<void> {
    if (await showIfRefused(hostRoom(playerName(), daily), currentTarget)) closeDialog();
  }

  return (
    <section className={styles.section}>
      <header>
        <h3>{dailyName(date)}</h3>
        <small>{challengeText('daily.next', left)}</small>
      </header>
      <TwistList twists={daily.twists} />
      <footer>
        <p>
          {best !== undefined && <b>{challengeText('daily.best', { score: formatNumber(best) })}</b>}
          {challengeText('daily.note', {
            step: stepName(daily.step),
            rounds: roundsOf(shownRuleset(), daily.length),
          })}
        </p>
        <Button icon={TEAM_ICONS.team} onClick={(event) => void host(event)}>
          {challengeText('daily.together')}
        </Button>
        <Button tone="gold" icon={ICONS.play} onClick={(event) => void beginRun(daily, event.currentTarget)}>
          {challengeText('daily.alone')}
        </Button>
      </footer>
    </section>
  );
}
