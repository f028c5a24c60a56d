import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { ui } from '../../text/ui.ts';
import styles from './TroublePage.module.css';

interface TroublePageProps {
  trouble: 'noWebGl' | 'crash' | 'refused';
  detail?: string;
}

/** Says what happened, with nothing of the game behind it. The match is the host's, so a reload rejoins it. */
export function TroublePage({ trouble, detail }: TroublePageProps) {
  return (
    <main className={styles.page} role="alert">
      <Icon of={ICONS.warning} />
      <h1>{ui(`trouble.${trouble}.title`)}</h1>
      <p>{ui(`trouble.${trouble}.advice`)}</p>
      {detail && <p className={styles.detail}>{detail}</p>}
      <Button tone="gold" size="large" onClick={() => location.reload()}>
        {ui('trouble.rejoin')}
      </Button>
    </main>
  );
}
