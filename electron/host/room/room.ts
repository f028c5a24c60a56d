/** A room in memory: it keeps its run in time, its save up to date and its pages informed. */
import { randomInt } from 'node:crypto';
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Match, Mode } from '../../../sim/match/match.ts';
import type { Notice } from '../../../sim/validation/netRefusal.ts';
import type { Recording, Replay } from '../../../sim/replay/format.ts';
import { startRecording } from '../../../sim/replay/recording.ts';
import { inSlices, type Clocked } from '../clock.ts';
import type { SavedRun } from '../storage/recovery.ts';
import type { RunSave } from '../storage/runSave.ts';
import type { Timing } from '../timing.ts';
import { Attendance } from './attendance.ts';
import { Bots } from './bots.ts';
import type { Feed } from './feed.ts';
import { note } from './ledger.ts';
import { dismiss, lapse } from './membership.ts';
import { Meter } from './meter.ts';
import { PasscodeGuesses } from './passcodeGuesses.ts';
import { roomViewOf, summaryOf } from './roomView.ts';
import {
  closeRanks,
  memberWithId,
  playersOf,
  seatOf,
  takenSeats,
  type Member,
  type Roster,
} from './roster.ts';
import { Run } from './run.ts';

/** Pages are sent news ten times a second. */
export const BEATS_PER_FRAME = 3;

/** What a room needs of its host. */
export interface Surroundings {
  /** Of new rooms. */
  ruleset: Ruleset;
  timing: Timing;
  modes: Record<Roster['options']['mode'], Mode>;
  /** Where guests reach the host, while they can. */
  lan: { readonly port: number | null; origins(): string[] };
  /** The room is done with, for now or for good. */
  release(room: Room): void;
  logFault(room: Room, error: unknown): void;
  keepReplay(replay: Replay, ruleset: Ruleset): void;
}

export class Room implements Clocked {
  readonly attendance: Attendance;
  readonly guesses = new PasscodeGuesses();
  run: Run | null = null;
  isClosed = false;
  /** For how long nobody has been here. */
  emptyMs = 0;
  private bots: Bots | null = null;
  private meter: Meter | null = null;
  private savedChapter = '';
  private beats = 0;
  private isNewsDue = false;

  constructor(
    readonly roster: Roster,
    readonly save: RunSave,
    private readonly surroundings: Surroundings,
  ) {
    this.attendance = new Attendance(roster, surroundings.timing);
  }

  get ruleset(): Ruleset {
    return this.run?.match.ruleset ?? this.surroundings.ruleset;
  }

  get round(): number {
    return this.run?.match.progress.round ?? 0;
  }

  get isEmpty(): boolean {
    return this.attendance.feeds.size === 0;
  }

  /** In a shared Skirmish's placement, nothing that is sent may depend on another's army. */
  get hidesArmies(): boolean {
    const { roster, run } = this;
    const isPlacing = run !== null && !run.match.battle && !run.match.progress.isOver;
    return roster.shared && roster.options.mode === 'skirmish' && isPlacing;
  }

  start(): void {
    closeRanks(this.roster);
    const { options } = this.roster;
    const seed = options.seed || String(randomInt(100_000, 1_000_000));
    const setup = { options: { ...options, seed }, seats: takenSeats(this.roster) };
    const match = this.surroundings.modes[options.mode].start(this.ruleset, setup);
    this.save.begin(setup);
    this.play(match, startRecording(this.ruleset, setup, Date.now()));
  }

  play(match: Match, recording: Recording | null): void {
    this.setRun(new Run(match, (entry) => this.save.append(entry), recording));
    this.keep();
  }

  async restore({ snapshot, entries }: SavedRun): Promise<void> {
    const match = this.surroundings.modes[this.roster.options.mode].restore(this.ruleset, snapshot.match);
    const { recording, tick, inputs } = snapshot;
    const run = new Run(match, (entry) => this.save.append(entry), recording, tick, inputs);
    await inSlices(run.replay(entries));
    for (const { sender } of entries) {
      const member = sender && memberWithId(this.roster, sender.member);
      if (member) note(member.ledger, sender.id, null);
    }
    this.setRun(run);
  }

  /** A run that is given up is kept as a replay too, once there is something in it to watch. */
  endRun(): void {
    if (this.run && this.run.tick > 0 && !this.run.match.progress.isOver) this.keepReplay();
    this.setRun(null);
    this.save.discard();
  }

  /** Takes a snapshot. A lobby is not saved. */
  keep(): void {
    if (!this.run || this.isClosed) return;
    const { match, tick, inputs, recording } = this.run;
    const { roster } = this;
    this.savedChapter = match.progress.chapter;
    // A host that is shutting down closes its port before it saves.
    const port = roster.shared ? (this.surroundings.lan.port ?? this.save.cover?.port ?? null) : null;
    this.save.keep({
      summary: summaryOf(roster, match.progress),
      roster,
      port,
      tick,
      inputs,
      match: match.state,
      recording,
    });
    if (match.progress.isOver) this.keepReplay();
  }

  /** A run is kept unless it is over, or nobody is left to play it. */
  close(): void {
    if (this.isClosed) return;
    if (this.run && (this.run.match.progress.isOver || playersOf(this.roster).length === 0)) this.endRun();
    this.keep();
    this.shut();
  }

  /** A fault ends this room alone. Its save is left as it was, since the state in memory cannot be trusted. */
  guarded<Result>(work: () => Result, afterFault: Result): Result {
    if (this.isClosed) return afterFault;
    try {
      return work();
    } catch (error) {
      this.surroundings.logFault(this, error);
      for (const member of this.attendance.feeds.keys()) dismiss(this, member, { code: 'roomFault' });
      this.shut();
      return afterFault;
    }
  }

  tell(notice: Notice): void {
    for (const { page } of this.attendance.feeds.values()) page.socket.emit('notice', notice);
  }

  /** Call it after anything that may have changed who is here, who plays, or the phase. */
  takeStock(): void {
    const isWatched = [...this.attendance.feeds.values()].some(({ wantsDebug }) => wantsDebug);
    this.meter = isWatched ? (this.meter ?? new Meter()) : null;
    this.attendance.announceLeader();
    this.warnOfGuesses();
    if (!this.run) return;
    if (this.run.match.progress.chapter !== this.savedChapter) this.keep();
    this.bots?.playSeats(this.roster.seats.flatMap((_, seat) => (this.needsBot(seat) ? [seat] : [])));
  }

  beat(elapsedMs: number): void {
    this.guarded(() => {
      const { attendance, surroundings } = this;
      this.guesses.passTime(elapsedMs);
      this.emptyMs = this.isEmpty ? this.emptyMs + elapsedMs : 0;
      if (this.emptyMs >= surroundings.timing.idleMs) return this.close();
      if (attendance.isAttended) this.run?.passTime(elapsedMs, surroundings.timing.speed);
      if (attendance.isAttended || (!this.run && attendance.feeds.size > 0))
        for (const member of attendance.wait(elapsedMs, this.round)) lapse(this, member);
      this.takeStock();
      if (++this.beats % BEATS_PER_FRAME === 0) this.isNewsDue = true;
    }, undefined);
  }

  keepTime(): boolean {
    if (this.isNewsDue) return this.guarded(() => this.sendNews(), false);
    const { run } = this;
    return !!run?.isTickDue && this.attendance.isAttended && this.guarded(() => this.tick(run), false);
  }

  ponder(): boolean {
    const { run, bots } = this;
    if (!run || !bots || !this.attendance.isAttended) return false;
    return this.guarded(() => bots.think() || (run.isSkipping && this.tick(run)), false);
  }

  sendSight(member: Member, feed: Feed): void {
    const room = roomViewOf(this, member, this.surroundings.lan.origins());
    const debug = (feed.wantsDebug && this.run && this.meter?.read(this.run, this.hidesArmies)) || null;
    feed.sendSight({ room, debug }, this.run, seatOf(this.roster, member), member.watching);
  }

  private warnOfGuesses(): void {
    const { leader, feeds } = this.attendance;
    const page = leader && feeds.get(leader)?.page;
    const warning = page && this.guesses.takeWarning();
    if (warning) page.socket.emit('notice', warning);
  }

  private keepReplay(): void {
    const replay = this.run?.replaySoFar();
    if (replay) this.surroundings.keepReplay(replay, this.ruleset);
  }

  private sendNews(): true {
    this.isNewsDue = false;
    for (const [member, feed] of this.attendance.feeds) this.inform(member, feed);
    return true;
  }

  private inform(member: Member, feed: Feed): void {
    if (feed.isBehind) return feed.breakReel();
    this.sendSight(member, feed);
    if (this.run) feed.sendFrame(this.run.match, member.watching);
  }

  private tick(run: Run): true {
    const { match, isSkipping } = run;
    const { battle } = match;
    if (this.meter && battle) this.meter.timeTick(() => run.advance());
    else run.advance();
    if (!battle) return true;

    for (const feed of this.attendance.feeds.values()) {
      if (isSkipping) feed.breakReel();
      else feed.collectEvents(battle);
    }
    return true;
  }

  private needsBot(seat: number): boolean {
    const held = this.roster.seats[seat];
    if (held?.kind !== 'human') return held?.kind === 'bot';
    if (this.run?.shares.refusalFor(seat, 'human')) return true;
    const member = memberWithId(this.roster, held.member);
    return !member || this.attendance.stateOf(member) === 'standIn';
  }

  private setRun(run: Run | null): void {
    this.run = run;
    this.bots = run && new Bots(run);
    for (const feed of this.attendance.feeds.values()) feed.forgetMatch();
  }

  private shut(): void {
    this.isClosed = true;
    this.surroundings.release(this);
  }
}
