import { useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { roomLink } from '../../net/links.ts';
import { noticeText } from '../../net/noticeText.ts';
import { dismissNotice, useConnection, withdrawNotices } from '../../store/connection.ts';
import { useRoom } from '../../store/room.ts';
import { storageText } from '../../text/storage.ts';
import { ui } from '../../text/ui.ts';
import styles from './HostNotices.module.css';
import { RulesetProgress, UseReloadedPacks } from './PackNotices.tsx';
import { UnsavedDialog } from './UnsavedDialog.tsx';

const GOOD_NEWS = ['saveRecovered', 'packsReloaded'];
const FAILED_WRITES = ['saveFailed', 'replayFailed'];

/** A newer game's folder may hold hundreds of files, so they share one notice. */
const NEWER = 'needsNewerGame';
const MOST_NAMED = 5;

function shortList(files: string[]): string {
  return [...files.slice(0, MOST_NAMED), ...(files.length > MOST_NAMED ? ['…'] : [])].join(', ');
}

/** A lost link, and whatever the host said unasked. */
export function HostNotices() {
  const isReconnecting = useConnection(({ status }) => status === 'reconnecting');
  const isAwaitingRun = useConnection((connection) => connection.isAwaitingRun);
  const isInRun = useRoom(({ room }) => room?.stage === 'match');
  const notices = useConnection((connection) => connection.notices);
  // A lobby is never saved.
  const isSaved = isInRun && !notices.some(({ code }) => code === 'saveFailed');
  const newer = notices.filter(({ code }) => code === NEWER).map(({ values }) => String(values?.file));
  const isOwner = useConnection((connection) => connection.isOwner);
  const isAway = roomLink()?.origin !== location.origin;
  const [isUnsavedAskedFor, askForUnsaved] = useState(false);
  const closeUnsaved = () => {
    askForUnsaved(false);
    withdrawNotices(['leftUnsaved']);
  };
  if (isUnsavedAskedFor || notices.some(({ code }) => code === 'leftUnsaved'))
    return <UnsavedDialog onClose={closeUnsaved} />;
  return (
    <div className={styles.notices}>
      <RulesetProgress />
      {isReconnecting && (
        <Panel role="alert" className={styles.notice}>
          <Icon of={ICONS.unplugged} />
          {ui(isAwaitingRun ? 'link.waiting' : isSaved ? 'link.reconnecting' : 'link.lost')}
        </Panel>
      )}
      {newer.length > 0 && (
        <Panel role="alert" className={styles.notice}>
          <Icon of={ICONS.warning} />
          {noticeText({ code: NEWER, values: { file: shortList(newer) } })}
          <Button size="small" onClick={() => withdrawNotices([NEWER])}>
            {ui('common.close')}
          </Button>
        </Panel>
      )}
      {notices
        .filter(({ code }) => code !== NEWER)
        .map((notice) => (
          <Panel key={notice.id} role="alert" className={styles.notice}>
            <Icon of={GOOD_NEWS.includes(notice.code) ? ICONS.done : ICONS.warning} />
            {noticeText(notice)}
            {isOwner && !isAway && FAILED_WRITES.includes(notice.code) && (
              <Button size="small" onClick={() => askForUnsaved(true)}>
                {storageText('unsaved.show')}
              </Button>
            )}
            {notice.code === 'packsReloaded' && <UseReloadedPacks />}
            <Button size="small" onClick={() => dismissNotice(notice.id)}>
              {ui('common.close')}
            </Button>
          </Panel>
        ))}
    </div>
  );
}
