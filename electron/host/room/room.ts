/** A room in memory: it keeps its run in time, its save up to date and its clients informed. */
import { randomInt } from 'node:crypto';
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Match, Mode } from '../../../sim/match/match.ts';
import type { Notice } from '../../../sim/validation/netRefusal.ts';
import { tokenHashOf } from '../../../sim/protocol/tokenHash.ts';
import type { Recording, Replay } from '../../../sim/replay/format.ts';
import { startRecording } from '../../../sim/replay/recording.ts';
import { inSlices, UPDATES_PER_FRAME, type ClockedRoom } from '../clock.ts';
import type { PackLibrary } from '../packs/library.ts';
import type { Timing } from '../timing.ts';
import { Bots } from '../run/bots.ts';
import { Meter } from '../run/meter.ts';
import {
  compactSeats,
  memberWithId,
  playersOf,
  seatBot,
  seatOf,
  takenSeats,
  type Member,
  type Roster,
} from '../run/roster.ts';
import { Run } from '../run/run.ts';
import { summaryOf } from '../run/summary.ts';
import type { SavedRun } from '../storage/recovery.ts';
import type { RunSave } from '../storage/runSave.ts';
import { Attendance } from './attendance.ts';
import { awardsOf, type Awards } from './awards.ts';
import type { Connection } from './connection.ts';
import type { Feed } from './feed.ts';
import { PasscodeGuesses } from './passcodeGuesses.ts';
import { roomViewOf } from './roomView.ts';

/** What a room needs of its host. */
export interface RoomContext {
  packs: PackLibrary;
  timing: Timing;
  modes: Record<Roster['options']['mode'], Mode>;
  /** Where guests reach the host, while they can. */
  lan: { readonly port: number | null; origins(): string[] };
  /** The room is done with, for now or for good. */
  release(room: Room): void;
  logFault(room: Room, error: unknown): void;
  keepReplay(replay: Replay, ruleset: Ruleset): void;
  awards: Pick<Awards, 'add' | 'deliver'>;
  noteLeftUnsaved(room: Room, member: Member, connection: Connection): void;
}

export class Room implements ClockedRoom {
  readonly attendance: Attendance;
  readonly guesses = new PasscodeGuesses();
  run: Run | null = null;
  isClosed = false;
  /** For how long nobody has been here. */
  emptyMs = 0;
  private bots: Bots | null = null;
  private meter: Meter | null = null;
  private savedChapter = '';
  private updates = 0;
  private isSendDue = false;

  constructor(
    readonly roster: Roster,
    readonly save: RunSave,
    private readonly context: RoomContext,
    /** What its next run will play by. */
    public lobbyRuleset: Ruleset,
  ) {
    this.attendance = new Attendance(roster, context.timing);
  }

  /** A run keeps the one that it began with. */
  get ruleset(): Ruleset {
    return this.run?.match.ruleset ?? this.lobbyRuleset;
  }

  get packs(): PackLibrary {
    return this.context.packs;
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
    compactSeats(this.roster);
    const { options } = this.roster;
    const seed = options.seed || String(randomInt(100_000, 1_000_000));
    const setup = { options: { ...options, seed }, seats: takenSeats(this.roster) };
    const match = this.context.modes[options.mode].start(this.ruleset, setup);
    this.save.begin(setup);
    this.play(match, startRecording(this.ruleset, setup, Date.now()));
  }

  play(match: Match, recording: Recording | null): void {
    this.setRun(new Run(match, (entry) => this.save.append(entry), recording));
    this.saveSnapshot();
  }

  async restore({ ruleset, snapshot, entries }: SavedRun): Promise<void> {
    const match = this.context.modes[this.roster.options.mode].restore(ruleset, snapshot.match);
    const { recording, tick, inputs } = snapshot;
    const run = new Run(match, (entry) => this.save.append(entry), recording, tick, inputs);
    await inSlices(run.replay(entries, this.roster));
    this.setRun(run);
  }

  /** A replay has one ruleset, so the run's ends here. Throws an `InvalidStateError`, and then nothing has changed. */
  carryOnUnder(ruleset: Ruleset, run: Run): void {
    const match = this.context.modes[this.roster.options.mode].restore(
      ruleset,
      structuredClone(run.match.state),
    );
    this.endRun();
    this.save.begin(null);
    this.play(match, null);
  }

  /** A run that is given up is kept as a replay too, once there is something in it to watch. */
  endRun(): void {
    if (this.run && this.run.match.progress.chapter !== this.savedChapter) this.award(this.run);
    if (this.run && this.run.tick > 0 && !this.run.match.progress.isOver) this.keepReplay();
    this.setRun(null);
    this.save.discard();
  }

  /** Takes a snapshot. A lobby is not saved. */
  saveSnapshot(): void {
    if (!this.run || this.isClosed) return;
    const { match, tick, inputs, recording } = this.run;
    const { roster } = this;
    if (match.progress.chapter !== this.savedChapter) this.award(this.run);
    this.savedChapter = match.progress.chapter;
    // A host that is shutting down closes its port before it saves.
    const port = roster.shared ? (this.context.lan.port ?? this.save.header?.port ?? null) : null;
    this.save.saveSnapshot(match.ruleset, {
      summary: summaryOf(roster, match),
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
    this.saveSnapshot();
    this.shut();
  }

  /** A fault ends this room alone. Its save is left as it was, since the state in memory cannot be trusted. */
  guarded<Result>(work: () => Result, afterFault: Result): Result {
    if (this.isClosed) return afterFault;
    try {
      return work();
    } catch (error) {
      this.context.logFault(this, error);
      for (const member of this.attendance.feeds.keys()) this.dismiss(member, { code: 'roomFault' });
      this.shut();
      return afterFault;
    }
  }

  /** One who was told on leaving that the run is unsaved also hears when it is saved. */
  noteLeftUnsaved(member: Member, connection: Connection): void {
    this.context.noteLeftUnsaved(this, member, connection);
  }

  /** Puts a member who is here out of the room. They stay a member. */
  dismiss(member: Member, why: Notice): void {
    const feed = this.attendance.feeds.get(member);
    this.attendance.depart(member, this.round, 'dropped');
    feed?.connection.send('dismissed', why);
  }

  /** In a match the seat goes to a bot, and the owner stays on the list to be able to resume it. */
  removeMember(member: Member): void {
    const { roster, run } = this;
    const seat = seatOf(roster, member);
    if (seat !== null && run && !run.match.progress.isOver)
      run.apply({ type: 'handOver', seat, kind: 'bot', name: seatBot(roster, seat) });
    else if (seat !== null) roster.seats[seat] = { kind: 'open' };
    if (!(run && member.isOwner)) roster.members = roster.members.filter((other) => other !== member);
    this.saveSnapshot();
  }

  /** Call it after anything that may have changed who is here, who plays, or the phase. */
  syncSaveAndBots(): void {
    const isWatched = [...this.attendance.feeds.values()].some(({ wantsDebug }) => wantsDebug);
    this.meter = isWatched ? (this.meter ?? new Meter()) : null;
    this.attendance.announceLeader();
    this.warnOfGuesses();
    if (!this.run) return;
    if (this.run.match.progress.chapter !== this.savedChapter) this.saveSnapshot();
    this.bots?.playSeats(this.roster.seats.flatMap((_, seat) => (this.needsBot(seat) ? [seat] : [])));
  }

  update(elapsedMs: number): void {
    this.guarded(() => {
      const { attendance, context } = this;
      this.guesses.passTime(elapsedMs);
      this.emptyMs = this.isEmpty ? this.emptyMs + elapsedMs : 0;
      if (this.emptyMs >= context.timing.idleMs) return this.close();
      if (attendance.isAttended) this.run?.passTime(elapsedMs, context.timing.speed);
      if (attendance.isAttended || (!this.run && attendance.feeds.size > 0))
        for (const member of attendance.wait(elapsedMs, this.round)) this.stopWaitingFor(member);
      this.syncSaveAndBots();
      if (++this.updates % UPDATES_PER_FRAME === 0) this.isSendDue = true;
    }, undefined);
  }

  runDueWork(): boolean {
    if (this.isSendDue) return this.guarded(() => this.sendToAll(), false);
    const { run } = this;
    return !!run?.isTickDue && this.attendance.isAttended && this.guarded(() => this.tick(run), false);
  }

  runBots(): boolean {
    const { run, bots } = this;
    if (!run || !bots || !this.attendance.isAttended) return false;
    return this.guarded(() => bots.think() || (run.isSkipping && this.tick(run)), false);
  }

  sendState(member: Member, feed: Feed): void {
    const room = roomViewOf(this, member, this.context.lan.origins());
    const debug = (feed.wantsDebug && this.run && this.meter?.read(this.run, this.hidesArmies)) || null;
    feed.sendState({ room, debug }, this.run, seatOf(this.roster, member), member.watching);
  }

  private stopWaitingFor(member: Member): void {
    const isPlaying = this.run && seatOf(this.roster, member) !== null;
    this.attendance.say(member, { kind: 'happening', what: isPlaying ? 'stoodIn' : 'left' });
    if (!isPlaying) this.removeMember(member);
  }

  private warnOfGuesses(): void {
    const { leader, feeds } = this.attendance;
    const connection = leader && feeds.get(leader)?.connection;
    const warning = connection && this.guesses.takeWarning();
    if (warning) connection.send('notice', warning);
  }

  private award(run: Run): void {
    const awards = awardsOf(this.roster, run);
    if (awards.length === 0) return;
    this.context.awards.add(awards);
    for (const [member, { connection }] of this.attendance.feeds)
      this.context.awards.deliver(connection, [tokenHashOf(member)]);
  }

  private keepReplay(): void {
    const replay = this.run?.replaySoFar();
    if (replay) this.context.keepReplay(replay, this.ruleset);
  }

  private sendToAll(): true {
    this.isSendDue = false;
    for (const [member, feed] of this.attendance.feeds) this.sendTo(member, feed);
    return true;
  }

  private sendTo(member: Member, feed: Feed): void {
    if (feed.isBehind) return feed.restartFrames();
    this.sendState(member, feed);
    if (this.run) feed.sendFrame(this.run.match, member.watching);
  }

  private tick(run: Run): true {
    const { match, isSkipping } = run;
    const { battle } = match;
    if (this.meter && battle) this.meter.timeTick(() => run.advance());
    else run.advance();
    if (!battle) return true;

    for (const feed of this.attendance.feeds.values()) {
      if (isSkipping) feed.restartFrames();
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
    this.context.release(this);
  }
}
