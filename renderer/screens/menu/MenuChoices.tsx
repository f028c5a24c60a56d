import type { ReactNode } from 'react';
import { usePauseWhile } from '../../hud/battle/usePauseWhile.ts';
import { Button } from '../../kit/Button.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { ui } from '../../text/ui.ts';
import { CodexButton } from '../codex/CodexButton.tsx';
import { SettingsButton } from '../settings/SettingsDialog.tsx';
import styles from './MenuDialog.module.css';

/** What the menu of every match offers. The match's own choices come last, but for `second`. */
export function MenuChoices({ second, children }: { second?: ReactNode; children: ReactNode }) {
  usePauseWhile(true);
  return (
    <div className={styles.run}>
      <Button tone="gold" size="large" onClick={closeDialog}>
        {ui('menu.resume')}
      </Button>
      {second}
      <CodexButton />
      <SettingsButton />
      {children}
    </div>
  );
}
