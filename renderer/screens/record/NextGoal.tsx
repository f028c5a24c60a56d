import { dailyOptions } from '../../../sim/challenge/daily.ts';
import { atStep } from '../../../sim/challenge/steps.ts';
import { nextGoal, type Goal } from '../../../sim/record/goals.ts';
import type { Standing } from '../../../sim/record/standing.ts';
import type { RecordedRun } from '../../../sim/stored/record.ts';
import { today } from '../../record/today.ts';
import { useIsShared } from '../../hud/team/members.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { wordedGoal } from '../../record/words.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { useConnection } from '../../store/connection.ts';
import { useSettings } from '../../store/settings.ts';
import { recordText } from '../../text/record.ts';
import { beginRun } from '../title/runs.ts';
import { startTrial } from '../trials/startTrial.ts';
import styles from './NextGoal.module.css';
import { useRoomRun } from './useRoomRun.ts';

/** With a team, or on a friend's host, it is only named: the room's leader starts the next run. */
export function NextGoal({ standing }: { standing: Standing }) {
  const after = useRoomRun();
  const isShared = useIsShared();
  const canStart = useConnection(({ mayOpenRooms }) => mayOpenRooms) && !isShared;
  const { goal, title, detail } = wordedGoal(nextGoal(ownRuleset(), standing, today(), after), standing);
  return (
    <div role="group" aria-label={recordText('goal.label')} className={styles.goal}>
      <Icon of={ICONS.objective} />
      <p>
        <small>{recordText('goal.label')}</small>
        <b>{title}</b>
        <span>{detail}</span>
      </p>
      {canStart && (
        <Button icon={ICONS.play} onClick={({ currentTarget }) => pursue(goal, after, currentTarget)}>
          {recordText('goal.go')}
        </Button>
      )}
    </div>
  );
}

function pursue(goal: Goal, after: RecordedRun | undefined, pressed: Element): void {
  const { difficulty, length } = useSettings.getState();
  const asBefore = after
    ? { ...atStep(after.step), length: after.length, bots: after.players.length - 1 }
    : { difficulty, length };
  switch (goal.kind) {
    case 'step':
      return void beginRun({ ...asBefore, ...atStep(goal.step) }, pressed);
    case 'daily':
      return void beginRun(dailyOptions(ownRuleset(), goal.date), pressed);
    case 'trial':
      return void startTrial(goal.id, pressed);
    case 'feat':
      return void beginRun(asBefore, pressed);
  }
}
