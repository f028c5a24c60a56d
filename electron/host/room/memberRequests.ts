/** What any member may ask of their room. A request never names the seat that it acts for. */
import type { Command } from '../../../sim/api/commands.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { RoomRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { ChatContent } from '../../../sim/protocol/room.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { objectionToSignatures } from '../../../sim/workshop/signature.ts';
import { answerOnce } from '../run/ledger.ts';
import { lacksRival, seatOf, unusedName } from '../run/roster.ts';
import type { Place } from './client.ts';
import { answerLeader } from './leaderRequests.ts';
import { leave, freeSpectatorPlace } from './membership.ts';

export function answerMember(place: Place, request: RoomRequest): Answer {
  const { room, member, feed } = place;
  const { roster, attendance } = room;
  const isSpectator = seatOf(roster, member) === null;

  switch (request.type) {
    case 'command':
      return answerOnce(member.ledger, request.id, () => play(place, request.id, request.command));
    case 'lead':
      return attendance.leader === member
        ? answerLeader(room, member, request.order)
        : { code: 'leaderOnly' };
    case 'watch':
      if ((roster.seats[request.seat]?.kind ?? 'open') === 'open') return { code: 'noSuchMember' };
      member.watching = request.seat;
      return null;
    case 'inspect':
      feed.subject = request.subject;
      return null;
    case 'debug':
      feed.wantsDebug = request.on;
      return null;
    case 'wear':
      attendance.cosmetics.set(member, request.cosmetics);
      return null;
    case 'leave':
    case 'quit':
      leave(room, member, request.type);
      return null;
    case 'chat':
      return say(place, { kind: 'chat', text: request.text });
    case 'emote':
      return say(place, { kind: 'emote', emote: request.emote });
    case 'ping':
      return isSpectator ? { code: 'spectating' } : say(place, { kind: 'ping', target: request.target });
    case 'needHelp':
      if (isSpectator) return { code: 'spectating' };
      member.needsHelp = request.on;
      return null;
    case 'sit':
      return room.run ? { code: 'lobbyOnly' } : sit(place, request.seat);
    case 'lobbyReady':
      if (room.run || isSpectator) return { code: room.run ? 'lobbyOnly' : 'spectating' };
      member.ready = request.ready;
      return null;
    case 'bring': {
      const objection = room.run
        ? { code: 'lobbyOnly' }
        : objectionToSignatures(room.ruleset, request.signatures);
      if (!objection) member.signatures = request.signatures;
      return objection;
    }
    case 'rename':
      if (room.run) return { code: 'lobbyOnly' };
      if (request.name !== member.name) member.name = unusedName(roster, request.name);
      return null;
  }
}

function play({ room, member }: Place, id: number, command: Command): Answer {
  const seat = seatOf(room.roster, member);
  if (seat === null) return { code: 'spectating' };
  if (!room.run) return { code: 'noMatch' };
  const leads = room.attendance.leader === member;
  if (command.type === 'speed' && !leads) return { code: 'leaderOnly' };
  if (command.type === 'ready' && lacksRival(room.roster)) return { code: 'noRival' };
  // Only the room knows who leads, whatever a client claims.
  const vouched = command.type === 'vote' ? { ...command, leads } : command;
  return room.run.apply({ type: 'command', seat, command: vouched }, { member: member.id, id });
}

function say({ room, member }: Place, saying: ChatContent): null {
  room.attendance.say(member, saying);
  return null;
}

function sit({ room, member }: Place, seat: number | null): NetRefusal | null {
  const { seats } = room.roster;
  const from = seatOf(room.roster, member);
  if (seat === from) return null;
  if (seat !== null && seats[seat]?.kind !== 'open') return { code: 'seatTaken' };
  if (seat === null && !freeSpectatorPlace(room))
    return { code: 'galleryFull', values: { limit: LIMITS.spectators } };
  if (from !== null) seats[from] = { kind: 'open' };
  if (seat !== null) seats[seat] = { kind: 'human', member: member.id };
  member.ready = false;
  return null;
}
