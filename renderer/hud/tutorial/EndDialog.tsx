import { leaveRoom } from '../../net/client.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import styles from './EndDialog.module.css';
import { endTutorial } from './store.ts';
import { tutorial } from './text.ts';

const TIPS = [
  ['wave', ICONS.gate],
  ['rehearse', ICONS.forecast],
  ['codex', ICONS.briefing],
] as const;

/** The run is kept, and Continue goes on with it uncoached. */
function leave(): void {
  endTutorial();
  void leaveRoom();
}

export function EndDialog() {
  return (
    <Dialog title={tutorial('end.title')} onClose={endTutorial}>
      <p>{tutorial('end.lead')}</p>
      <ul className={styles.tips}>
        {TIPS.map(([tip, icon]) => (
          <li key={tip}>
            <Icon of={icon} />
            {tutorial(`end.${tip}`)}
          </li>
        ))}
      </ul>
      <div className={styles.buttons}>
        <Button tone="gold" size="large" onClick={endTutorial}>
          {tutorial('end.playOn')}
        </Button>
        <Button size="large" onClick={leave}>
          {tutorial('end.leave')}
        </Button>
      </div>
    </Dialog>
  );
}
