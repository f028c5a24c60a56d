import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { sends } from '../../hud/act.ts';
import { usePauseWhile } from '../../hud/battle/usePauseWhile.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { useMatch } from '../../store/match.ts';
import { routeText } from '../../text/route.ts';
import { ui } from '../../text/ui.ts';
import { RunFacts } from '../RunFacts.tsx';
import { RunCorner, Screen } from '../Screen.tsx';
import { Briefing } from './Briefing.tsx';
import styles from './Briefing.module.css';

export function BriefingScreen({ view }: { view: ExpeditionView }) {
  const isWaiting = view.you === null || view.seats[view.you]?.ready;
  const [rounds, acts] = [view.rounds, view.acts.length];
  const footer = (
    <Button
      tone="gold"
      size="large"
      shortcut="proceed"
      disabled={isWaiting}
      onClick={sends({ type: 'ready', ready: true })}
    >
      {ui(isWaiting ? 'common.waiting' : 'briefing.proceed')}
    </Button>
  );
  return (
    <Screen
      title={ui('briefing.title')}
      lead={acts > 1 ? routeText('plan.lead', { rounds, acts }) : ui('briefing.lead', { rounds })}
      footer={footer}
      corner={<RunCorner view={view} />}
    >
      <Briefing view={view} />
    </Screen>
  );
}

export function BriefingDialog() {
  const view = useMatch((state) => state.view);
  usePauseWhile(true);
  return (
    view && (
      <Dialog title={ui('briefing.title')} className={styles.dialog} onClose={closeDialog}>
        <Briefing view={view} />
        <RunFacts view={view} isBrief />
      </Dialog>
    )
  );
}
