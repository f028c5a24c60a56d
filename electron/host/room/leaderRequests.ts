/** What only a room's leader may ask. */
import { isDeepStrictEqual } from 'node:util';
import { objectionToOptions, objectionToSeats, type RoomOptions } from '../../../sim/api/options.ts';
import { objectionToDrawn } from '../../../sim/checks/trials.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { LeaderRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import {
  firstOpenSeat,
  lacksRival,
  memberWithId,
  playersOf,
  seatBot,
  seatOf,
  setOptions,
  spectatorsOf,
  spectatorsUnder,
  type Member,
} from '../run/roster.ts';
import type { Room } from './room.ts';
import {
  changeLobbyRuleset,
  fitOptions,
  packsAskedFor,
  reloadPacksOfRun,
  renewLobbyRuleset,
  withPacksOf,
} from './roomPacks.ts';

export function answerLeader(room: Room, leader: Member, order: LeaderRequest): NetRefusal | null {
  const refusal = carryOut(room, leader, order);
  if (!refusal) room.saveSnapshot();
  return refusal;
}

function carryOut(room: Room, leader: Member, order: LeaderRequest): NetRefusal | null {
  const { roster } = room;
  switch (order.type) {
    case 'addBot':
      return addBot(room, order.seat ?? firstOpenSeat(roster));
    case 'closeSeat':
      return closeSeat(room, order.seat);
    case 'handSeat':
      return handSeat(room, order.seat, order.member);
    case 'kick':
      return kick(room, leader, order.member);
    case 'promote': {
      const heir = playersOf(roster).find(({ id }) => id === order.member);
      if (heir) roster.members = [heir, ...roster.members.filter((member) => member !== heir)];
      return heir ? null : { code: 'noSuchMember' };
    }
    case 'lock':
      roster.locked = order.locked;
      return null;
    case 'passcode':
      roster.passcode = order.passcode;
      return null;
    case 'options':
      return changeOptions(room, leader, order.options);
    case 'reloadPacks':
      return reloadPacksOfRun(room);
    case 'start':
      return start(room, leader);
    case 'backToLobby':
      return backToLobby(room);
  }
}

function changeOptions(room: Room, leader: Member, asked: RoomOptions): NetRefusal | null {
  const { roster, run, attendance } = room;
  if (run) return objectionToOptions(room.ruleset, asked, 'order.options') ?? { code: 'lobbyOnly' };
  const packs = packsAskedFor(asked);
  const isSamePacks = isDeepStrictEqual(packs, roster.options.packs ?? []);
  const ruleset = isSamePacks ? ({ ok: true, data: room.ruleset } as const) : room.packs.rulesetWith(packs);
  if (!ruleset.ok) return ruleset.refusal;
  // What only the earlier packs had goes with them.
  const options = (isSamePacks ? withPacksOf : fitOptions)(ruleset.data, asked);
  const objection =
    objectionToOptions(ruleset.data, options, 'order.options') ??
    objectionToDrawn(ruleset.data, options, 'order.options');
  if (objection) return objection;
  if (spectatorsUnder(roster, options) > LIMITS.spectators)
    return { code: 'galleryFull', values: { limit: LIMITS.spectators } };
  const wereReady = roster.members.filter((member) => member.ready && member !== leader);
  setOptions(roster, options);
  if (!isSamePacks) changeLobbyRuleset(room, ruleset.data);
  if (wereReady.some(({ ready }) => !ready))
    attendance.say(leader, { kind: 'happening', what: 'changedOptions' });
  return null;
}

function addBot({ roster, run }: Room, seat: number | null): NetRefusal | null {
  if (run) return { code: 'lobbyOnly' };
  if (seat === null) return { code: 'noFreeSeat', values: { limit: roster.seats.length } };
  if (roster.seats[seat]?.kind !== 'open') return { code: 'seatTaken' };
  seatBot(roster, seat);
  return null;
}

function closeSeat({ roster, run }: Room, seat: number): NetRefusal | null {
  if (roster.seats[seat]?.kind !== 'bot') return { code: 'notABot' };
  if (run?.apply({ type: 'closeSeat', seat })) return { code: 'noRival' };
  roster.seats[seat] = { kind: 'open' };
  const inPlay = roster.seats.findIndex(({ kind }) => kind !== 'open');
  for (const member of roster.members)
    if (member.watching === seat) member.watching = seatOf(roster, member) ?? inPlay;
  return null;
}

function handSeat({ roster, run }: Room, seat: number, id: number): NetRefusal | null {
  const member = spectatorsOf(roster).find((spectator) => spectator.id === id);
  if (!member) return { code: 'noSuchMember' };
  if (roster.seats[seat]?.kind !== 'bot') return { code: 'notABot' };
  const spent = run?.shares.refusalFor(seat, 'human');
  if (spent) return spent;
  run?.apply({ type: 'handOver', seat, kind: 'human', name: member.name });
  roster.seats[seat] = { kind: 'human', member: id };
  member.watching = seat;
  return null;
}

function kick(room: Room, leader: Member, id: number): NetRefusal | null {
  const member = memberWithId(room.roster, id);
  if (!member) return { code: 'noSuchMember' };
  if (member === leader || member.isOwner) return { code: 'cannotKick' };
  room.dismiss(member, { code: 'kicked' });
  room.attendance.say(member, { kind: 'happening', what: 'kicked' });
  room.removeMember(member);
  return null;
}

function start(room: Room, leader: Member): NetRefusal | null {
  if (room.run) return { code: 'lobbyOnly' };
  if (lacksRival(room.roster)) return { code: 'noRival' };
  const taken = room.roster.seats.filter(({ kind }) => kind !== 'open');
  const objection = objectionToSeats(room.ruleset, room.roster.options, taken.length);
  if (objection) return objection;
  const unready = playersOf(room.roster).filter((member) => member !== leader && !member.ready);
  if (unready.length > 0)
    return { code: 'notReady', values: { names: unready.map(({ name }) => name).join(', ') } };
  room.start();
  return null;
}

function backToLobby(room: Room): NetRefusal | null {
  if (!room.run?.match.progress.isOver) return { code: room.run ? 'matchNotOver' : 'noMatch' };
  room.endRun();
  renewLobbyRuleset(room);
  for (const member of room.roster.members) {
    member.ready = false;
    member.needsHelp = false;
    if (!room.attendance.isExpected(member)) room.removeMember(member);
  }
  return null;
}
