/** Which of a room's members are here, and how long the others have been away. */
import type { Cosmetics } from '../../../sim/api/cosmetics.ts';
import type { MemberView, ChatContent, ChatLine } from '../../../sim/protocol/room.ts';
import type { Timing } from '../timing.ts';
import { playersOf, seatOf, type Member, type Roster } from '../run/roster.ts';
import type { Feed } from './feed.ts';

const CHAT_LINES_KEPT = 50;

/** One who has `left` keeps a seat, and one who has `quit` does not. */
type Departure = 'dropped' | 'left' | 'quit';

interface Absence {
  /** It grows only while somebody is kept waiting. */
  ms: number;
  round: number;
  /** They went on purpose, so they neither lead nor keep the room open. */
  hasLeft: boolean;
  /** The room has stopped waiting for them. */
  isTimedOut: boolean;
}

export class Attendance {
  readonly feeds = new Map<Member, Feed>();
  readonly chat: ChatLine[] = [];
  /** A page says what its player wears each time that it comes in, so it is not saved. */
  readonly cosmetics = new WeakMap<Member, Cosmetics>();
  private readonly absences = new WeakMap<Member, Absence>();
  private lastLeader: Member | undefined;

  constructor(
    private readonly roster: Roster,
    private readonly timing: Timing,
  ) {}

  arrive(member: Member, feed: Feed): void {
    this.feeds.set(member, feed);
    this.absences.delete(member);
  }

  /** No bot touches a seat that is kept until the room has waited for its player. */
  depart(member: Member, round: number, how: Departure): void {
    this.feeds.get(member)?.onEnd();
    this.feeds.delete(member);
    this.absences.set(member, { ms: 0, round, hasLeft: how !== 'dropped', isTimedOut: how === 'quit' });
  }

  /** Gives those for whom the room has now waited long enough. */
  wait(elapsedMs: number, round: number): Member[] {
    return this.roster.members.filter((member) => {
      if (this.feeds.has(member)) return false;
      const absence = this.absences.get(member) ?? { ms: 0, round, hasLeft: false, isTimedOut: false };
      this.absences.set(member, absence);
      if (absence.isTimedOut) return false;
      absence.ms += elapsedMs;
      absence.isTimedOut =
        absence.ms >= (round > absence.round ? this.timing.briefAbsenceMs : this.timing.longAbsenceMs);
      return absence.isTimedOut;
    });
  }

  /** Here, or cut off and still waited for. */
  isExpected(member: Member): boolean {
    const absence = this.absences.get(member);
    return !absence?.hasLeft && !absence?.isTimedOut;
  }

  stateOf(member: Member): MemberView['state'] {
    if (this.feeds.has(member)) return 'present';
    return this.absences.get(member)?.isTimedOut && seatOf(this.roster, member) !== null ? 'standIn' : 'away';
  }

  /** A leader who reloads keeps the lead. One who stays away lends it to the next player. */
  get leader(): Member | undefined {
    return playersOf(this.roster).find((member) => this.isExpected(member));
  }

  /** Says so if the lead has passed on, in whatever way. */
  announceLeader(): void {
    const { leader, lastLeader } = this;
    this.lastLeader = leader ?? lastLeader;
    if (leader && lastLeader && leader !== lastLeader) this.say(leader, { kind: 'happening', what: 'leads' });
  }

  /** A match runs only while one of its players is here, or, if only bots are left, while somebody watches. */
  get isAttended(): boolean {
    const players = playersOf(this.roster);
    return players.length > 0 ? players.some((member) => this.feeds.has(member)) : this.feeds.size > 0;
  }

  say(member: Member, saying: ChatContent): void {
    const id = (this.chat.at(-1)?.id ?? 0) + 1;
    const line = { id, member: member.id, name: member.name, seat: seatOf(this.roster, member), ...saying };
    if (this.chat.push(line) > CHAT_LINES_KEPT) this.chat.shift();
    for (const { connection } of this.feeds.values()) connection.send('chat', line);
  }
}
