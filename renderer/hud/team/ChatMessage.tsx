import type { PingTarget, ChatLine } from '../../../sim/protocol/room.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { useMatch } from '../../store/match.ts';
import { nameOf, nameOfPiece } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { together } from '../../text/together.ts';
import { Icon } from '../../kit/Icon.tsx';
import { EMOTE_ICONS } from './icons.ts';
import { seatColour } from './members.ts';
import { ShowPing } from './ShowPing.tsx';
import styles from './Chat.module.css';

/** `isLive`: it was said just now, so what it points at is still there to be shown. */
export function ChatMessage({ line, isLive = false }: { line: ChatLine; isLive?: boolean }) {
  if (line.kind === 'happening')
    return <li className={styles.happening}>{t(`net:happenings.${line.what}`, { name: line.name })}</li>;
  return (
    <li className={styles.line} style={{ '--accent': seatColour(line.seat) }}>
      <bdi className={styles.speaker}>{line.name}</bdi> {line.kind === 'chat' && <bdi>{line.text}</bdi>}
      {line.kind === 'emote' && (
        <b>
          <Icon of={EMOTE_ICONS[line.emote]} /> {t(`net:emotes.${line.emote}`)}
        </b>
      )}
      {line.kind === 'ping' && <Ping line={line} target={line.target} isLive={isLive} />}
    </li>
  );
}

function Ping({ line, target, isLive }: { line: ChatLine; target: PingTarget; isLive: boolean }) {
  const text = useMatch(({ view }) => pingText(view, line.seat, target));
  return (
    <>
      <i>{text}</i> {isLive && target.kind !== 'card' && <ShowPing line={line} target={target} />}
    </>
  );
}

function pingText(view: ExpeditionView | null, sender: number | null, target: PingTarget): string {
  if (target.kind === 'card')
    return together('chat.pings', { what: nameOf(target.of === 'event' ? 'card' : target.of, target.id) });
  const seat = view?.seats[target.seat];
  const piece = target.kind === 'piece' ? seat?.pieces.find(({ id }) => id === target.piece) : undefined;
  const what = piece ? nameOfPiece(piece) : together(target.kind === 'tile' ? 'chat.tile' : 'chat.enemy');
  const isElsewhere = seat && seat.seat !== sender;
  return isElsewhere ? together('chat.onBoard', { what, name: seat.name }) : together('chat.pings', { what });
}
