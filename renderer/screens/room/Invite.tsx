import { useState, type MouseEvent } from 'react';
import type { RoomView } from '../../../sim/protocol/room.ts';
import { showIfRefused, pointAbove } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { copyText } from '../../kit/clipboard.ts';
import { Field } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { showHint } from '../../kit/notices.ts';
import { leads } from '../../hud/team/members.ts';
import { lead } from '../../net/together.ts';
import { together } from '../../text/together.ts';
import styles from './Room.module.css';
import { QrCode } from './QrCode.tsx';
import { SharedInput } from './SharedInput.tsx';

/** How others get in, and who may. */
export function Invite({ room }: { room: RoomView }) {
  const [chosen, choose] = useState('');
  const link = room.links.includes(chosen) ? chosen : room.links[0];
  return (
    <Panel className={styles.form} heading={together('invite.title')}>
      <div className={styles.invite}>
        {link && <QrCode link={link} className={styles.qr} />}
        <div>
          <small>{together('invite.code')}</small>
          <b className={styles.code} data-testid="room-code">
            {room.code}
          </b>
          <small>{together(link ? 'invite.how' : 'invite.noNetwork')}</small>
          {link && <CopyButton link={link} />}
        </div>
      </div>
      <ul className={styles.links}>
        {room.links.map((each) => (
          <li key={each}>
            <button
              type="button"
              data-testid="room-link"
              aria-pressed={each === link}
              onClick={() => choose(each)}
            >
              {each.split(/(?=#)/).map((part) => (
                <span key={part}>{part}</span>
              ))}
            </button>
          </li>
        ))}
      </ul>
      <Field label={together('invite.passcode')}>
        <SharedInput
          aria-label={together('invite.passcode')}
          placeholder={together('invite.noPasscode')}
          autoCapitalize="none"
          readOnly={!leads(room)}
          value={room.passcode}
          onCommit={(passcode) => lead({ type: 'passcode', passcode })}
        />
      </Field>
      <Field label={together('invite.door')}>
        <Segmented
          label={together('invite.door')}
          options={[false, true]}
          value={room.locked}
          nameOf={(locked) => together(locked ? 'invite.locked' : 'invite.open')}
          onChange={(locked) => void showIfRefused(lead({ type: 'lock', locked }))}
        />
      </Field>
    </Panel>
  );
}

function CopyButton({ link }: { link: string }) {
  function copy({ currentTarget }: MouseEvent): void {
    const at = pointAbove(currentTarget);
    void copyText(link).then((isCopied) =>
      showHint(together(isCopied ? 'invite.copied' : 'invite.notCopied'), at),
    );
  }
  return (
    <Button size="small" onClick={copy}>
      {together('invite.copy')}
    </Button>
  );
}
