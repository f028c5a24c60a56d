import { showIfRefused } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { Meter } from '../../kit/Meter.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { lead } from '../../net/together.ts';
import { useConnection, withdrawNotices } from '../../store/connection.ts';
import { useRoom } from '../../store/room.ts';
import { ui } from '../../text/ui.ts';
import styles from './HostNotices.module.css';

/** While the page fetches the ruleset of the room that it is entering. */
export function RulesetProgress() {
  const percent = useConnection((connection) => connection.rulesetPercent);
  if (percent === null) return null;
  return (
    <Panel role="status" className={styles.notice}>
      {ui('packs.fetching')}
      <Meter
        label={ui('packs.fetching')}
        className={styles.progress}
        value={percent}
        max={100}
        colour="var(--meter)"
      >
        {`${percent}%`}
      </Meter>
    </Panel>
  );
}

/** For a pack's maker, who has changed it during a solo run. */
export function UseReloadedPacks() {
  const isOffered = useRoom(({ room }) => room?.stage === 'match' && !room.shared && 'packs' in room.options);
  async function reload(pressed: Element): Promise<void> {
    if (await showIfRefused(lead({ type: 'reloadPacks' }), pressed)) withdrawNotices(['packsReloaded']);
  }
  if (!isOffered) return null;
  return (
    <Button
      size="small"
      tone="gold"
      help={ui('packs.useNowHelp')}
      onClick={(event) => void reload(event.currentTarget)}
    >
      {ui('packs.useNow')}
    </Button>
  );
}
