import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { closeDialog, openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { useIsShared } from '../../hud/team/members.ts';
import { leaveRoom, quitRun } from '../../net/client.ts';
import { useMatch } from '../../store/match.ts';
import { ui } from '../../text/ui.ts';
import { RoomChoices } from '../room/DuringRun.tsx';
import { RunFacts } from '../RunFacts.tsx';
import { MenuChoices } from './MenuChoices.tsx';
import styles from './MenuDialog.module.css';
import { leaveTrial } from '../trials/startTrial.ts';
import { trialText } from '../../text/trial.ts';

export function MenuDialog() {
  const view = useMatch((state) => state.view);
  return (
    <Dialog title={ui('menu.title')} onClose={closeDialog}>
      {view && (view.trial ? <TrialChoices /> : <RunChoices view={view} />)}
    </Dialog>
  );
}

function RunChoices({ view }: { view: ExpeditionView }) {
  const isShared = useIsShared();
  return (
    <MenuChoices second={<Button onClick={() => openDialog('briefing')}>{ui('briefing.title')}</Button>}>
      {isShared ? (
        <RoomChoices hasSeat={view.you !== null} />
      ) : (
        <>
          <Button help={ui('menu.leaveHelp')} onClick={() => void leaveRoom().then(closeDialog)}>
            {ui('menu.leave')}
          </Button>
          <ConfirmButton onConfirm={() => quitRun().then(closeDialog)}>{ui('menu.abandon')}</ConfirmButton>
        </>
      )}
      <p className={styles.facts}>
        <RunFacts view={view} />
      </p>
    </MenuChoices>
  );
}

function TrialChoices() {
  return (
    <MenuChoices>
      <Button onClick={() => void leaveTrial()}>{trialText('leave')}</Button>
    </MenuChoices>
  );
}
