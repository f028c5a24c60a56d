import type { MemberView, RoomView } from '../../../sim/protocol/room.ts';
import { together } from '../../text/together.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { TEAM_ICONS } from './icons.ts';

/** A member's ping, or why there is none. */
export function linkText({ state, ping }: MemberView): string {
  if (state !== 'present') return together(`marks.${state}`);
  return ping === null ? '' : together('marks.ping', { ms: ping });
}

export function MemberTags({ room, member }: { room: RoomView; member: MemberView }) {
  const isLeader = member.id === room.leader;
  const link = linkText(member);
  return (
    <>
      {member.id === room.you && <Tag tone="blue">{together('marks.you')}</Tag>}
      {isLeader && (
        <Tag tone="gold">
          <Icon of={TEAM_ICONS.leader} />
          {together('marks.leader')}
        </Tag>
      )}
      {room.stage === 'lobby' && member.seat !== null && !isLeader && (
        <Tag tone={member.ready ? 'mint' : 'plain'}>
          {together(member.ready ? 'marks.ready' : 'marks.notReady')}
        </Tag>
      )}
      {member.needsHelp && <Tag tone="red">{together('marks.needsHelp')}</Tag>}
      {link && (
        <Tag tone={member.state === 'present' ? 'plain' : 'red'}>
          {member.state !== 'present' && <Icon of={ICONS.unplugged} />}
          {link}
        </Tag>
      )}
    </>
  );
}
