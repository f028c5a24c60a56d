import clsx from 'clsx';
import { useLayoutEffect, useRef, useState, type ComponentProps, type SubmitEvent } from 'react';
import { EMOTES } from '../../../sim/protocol/room.ts';
import { chat, emote } from '../../net/together.ts';
import { useRoom } from '../../store/room.ts';
import { t } from '../../text/i18n.ts';
import { together } from '../../text/together.ts';
import { showIfRefused } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { TextInput } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { EMOTE_ICONS } from './icons.ts';
import styles from './Chat.module.css';
import { ChatMessage } from './ChatMessage.tsx';

/** The room's log, the emotes and a line to type in. */
export function Chat({ autoFocus, className, ...panel }: ComponentProps<typeof Panel>) {
  const lines = useRoom((state) => state.chat);
  const [typed, setTyped] = useState('');
  const log = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines]);

  async function onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setTyped('');
    if (!(await showIfRefused(chat(typed), event.currentTarget))) setTyped((since) => typed + since);
  }

  const title = together('chat.title');
  return (
    <Panel className={clsx(styles.chat, className)} heading={title} aria-label={title} {...panel}>
      <ol ref={log} role="log" className={styles.log}>
        {lines.map((line, index) => (
          <ChatMessage key={index} line={line} />
        ))}
      </ol>
      <div className={styles.controls}>
        {' '}
        <div className={styles.emotes}>
          {EMOTES.map((each) => (
            <Button
              key={each}
              icon={EMOTE_ICONS[each]}
              aria-label={t(`net:emotes.${each}`)}
              onClick={(event) => void showIfRefused(emote(each), event.currentTarget)}
            />
          ))}
        </div>
        <form className={styles.entry} onSubmit={(event) => void onSubmit(event)}>
          <TextInput
            aria-label={together('chat.message')}
            placeholder={together('chat.message')}
            enterKeyHint="send"
            autoFocus={autoFocus}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <Button type="submit">{together('chat.send')}</Button>
        </form>
      </div>
    </Panel>
  );
}
