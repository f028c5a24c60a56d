import { Button } from '../../hud/kit/Button.tsx';
import { Icon } from '../../hud/kit/Icon.tsx';
import { ICONS } from '../../hud/kit/icons.ts';
import { Panel } from '../../hud/kit/Panel.tsx';
import { noticeText } from '../../net/noticeText.ts';
import { dismissNotice, useConnection } from '../../store/connection.ts';
import { ui } from '../../text/ui.ts';
import styles from './HostNotices.module.css';

/** A lost link, and whatever the host said unasked. */
export function HostNotices() {
  const isReconnecting = useConnection(({ status }) => status === 'reconnecting');
  const notices = useConnection((connection) => connection.notices);
  return (
    <div className={styles.notices}>
      {isReconnecting && (
        <Panel role="alert" className={styles.notice}>
          <Icon of={ICONS.unplugged} />
          {ui('link.reconnecting')}
        </Panel>
      )}
      {notices.map((notice) => (
        <Panel key={notice.id} role="alert" className={styles.notice}>
          <Icon of={ICONS.warning} />
          {noticeText(notice)}
          <Button size="small" onClick={() => dismissNotice(notice.id)}>
            {ui('common.close')}
          </Button>
        </Panel>
      ))}
    </div>
  );
}
