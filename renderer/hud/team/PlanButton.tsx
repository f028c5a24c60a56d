import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { Button } from '../../kit/Button.tsx';
import { teamText } from '../../text/teamwork.ts';
import { TEAM_ICONS } from './icons.ts';
import styles from './PlanButton.module.css';
import { openPlan, planTabsOf } from './planStore.ts';
import { awaitedAnswer } from '../../store/teamwork.ts';

export function PlanButton({ view }: { view: ExpeditionView }) {
  if (planTabsOf(view).length === 0) return null;
  const isAwaited = awaitedAnswer(view) !== undefined;
  return (
    <Button
      className={styles.button}
      tone={isAwaited ? 'gold' : 'plain'}
      icon={TEAM_ICONS.team}
      shortcut="teamPlan"
      aria-label={teamText(isAwaited ? 'waiting' : 'title')}
      help={teamText('help')}
      data-control="teamPlan"
      data-hud-panel
      onClick={() => openPlan('waves')}
    >
      <span>{teamText('title')}</span>
    </Button>
  );
}
