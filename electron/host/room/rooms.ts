/** A host's rooms: those in memory, and the saved runs that can be brought back. */
import { randomInt } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import type { Ruleset } from '../../../content/ruleset.ts';
import type { RoomOptions } from '../../../sim/api/options.ts';
import { InvalidStateError } from '../../../sim/match/invalidState.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { NetRefusal, Notice } from '../../../sim/validation/netRefusal.ts';
import { CODE_LENGTH, CODE_LETTERS, codeSchema } from '../../../sim/protocol/room.ts';
import { Queue } from '../../../sim/queue.ts';
import { Clock } from '../clock.ts';
import { causeOf, logFault, type Log } from '../log.ts';
import { createRoster, type Roster } from '../run/roster.ts';
import { DeletedRuns } from '../storage/deletedRuns.ts';
import { renamed } from '../storage/recovery.ts';
import { RunSave } from '../storage/runSave.ts';
import type { Rulesets } from '../storage/rulesets.ts';
import type { Snapshot } from '../storage/snapshot.ts';
import type { Connection } from './connection.ts';
import { Room, type RoomContext } from './room.ts';
import { withPacksOf } from './roomPacks.ts';

interface RoomsOptions extends Pick<RoomContext, 'timing' | 'modes' | 'keepReplay' | 'awards' | 'packs'> {
  rulesets: Rulesets;
  folder: string;
  lan: RoomContext['lan'] & {
    open(savedPort: number | null): Promise<NetRefusal | null>;
    closeUnlessDedicated(): Promise<void>;
  };
  log: Log;
  /** For news of a run that nobody is in. */
  post(notice: Notice, code: string): void;
}

const TOO_MANY: NetRefusal = { code: 'tooManyRooms', values: { limit: LIMITS.rooms } };

export class Rooms {
  readonly loaded = new Map<string, Room>();
  readonly saves = new Map<string, RunSave>();
  /** Opening, loading and unloading wait for disk and network, so they take turns. */
  readonly queue = new Queue();
  readonly deleted: DeletedRuns;
  private readonly clock = new Clock();
  /** Those who left a run while it was unsaved, by their ids as its members. */
  private readonly leftUnsaved = new WeakMap<RunSave, Map<number, Connection>>();
  private readonly context: RoomContext;

  constructor(private readonly options: RoomsOptions) {
    this.deleted = new DeletedRuns(options.folder);
    this.context = {
      ...options,
      release: (room) => this.release(room),
      noteLeftUnsaved: ({ save }, { id }, connection) =>
        void this.leftUnsaved.set(
          save,
          (this.leftUnsaved.get(save) ?? new Map<number, Connection>()).set(id, connection),
        ),
      logFault: (room, error) => logFault(options.log, `Room ${room.roster.code} stopped`, error),
    };
  }

  /** A file that cannot be read now is left for the next start, and stops nothing. */
  async findSaves(): Promise<void> {
    const report = (error: unknown) => {
      if (causeOf(error) !== 'ENOENT') logFault(this.options.log, 'Saved runs could not be read', error);
    };
    const files = (await readdir(this.options.folder).catch(report)) ?? [];
    for (const code of new Set(files.flatMap((file) => codeSchema.safeParse(file.split('.')[0]).data ?? [])))
      await this.addSave(code).readHeader();
  }

  get awards(): RoomContext['awards'] {
    return this.options.awards;
  }

  get packs(): RoomContext['packs'] {
    return this.options.packs;
  }

  get shared(): Room[] {
    return [...this.loaded.values()].filter(({ roster }) => roster.shared);
  }

  /** The shared rooms that somebody is in. */
  get listed(): Room[] {
    return this.shared.filter(({ isEmpty }) => !isEmpty);
  }

  rosterOf(code: string): Roster | undefined {
    return this.loaded.get(code)?.roster ?? this.saves.get(code)?.header?.roster;
  }

  async create(shared: boolean, options: RoomOptions, ruleset: Ruleset): Promise<Room | NetRefusal> {
    if (!this.freeRoomSlot()) return TOO_MANY;
    const refusal = shared ? await this.options.lan.open(null) : null;
    if (refusal) return refusal;
    const code = this.unusedCode();
    const roster = createRoster(code, shared, withPacksOf(ruleset, options));
    return this.add(new Room(roster, this.addSave(code), this.context, ruleset));
  }

  /** The room with this code, loaded if it has to be. */
  async load(code: string): Promise<Room | NetRefusal> {
    const loaded = this.loaded.get(code);
    if (loaded) return loaded;
    const save = this.saves.get(code);
    if (!save?.header) return { code: 'noSuchRoom', values: { code } };
    if (!this.freeRoomSlot()) return TOO_MANY;

    const saved = await save.open();
    if ('code' in saved) return saved;
    const { snapshot } = saved;
    const room = new Room(snapshot.roster, save, this.context, saved.ruleset);
    const invalid = await refusalOfInvalid(() => room.restore(saved));
    if (invalid) return invalid;
    const refusal = snapshot.roster.shared ? await this.options.lan.open(snapshot.port) : null;
    return refusal ?? this.add(room);
  }

  async remove(code: string): Promise<NetRefusal | null> {
    const room = this.loaded.get(code);
    if (room && room.attendance.feeds.size > 0) return { code: 'saveInUse' };
    const save = this.saves.get(code);
    if (!save) return { code: 'noSuchRoom', values: { code } };
    room?.endRun();
    room?.close();
    const refusal = await save.delete();
    if (!refusal) this.saves.delete(code);
    return refusal;
  }

  /** As `remove`, but `undelete` can bring it back. */
  async delete(code: string): Promise<NetRefusal | null> {
    const room = this.loaded.get(code);
    if (room && !room.isEmpty) return { code: 'saveInUse' };
    const save = this.saves.get(code);
    await save?.settled();
    // A file that cannot be read can still be deleted, with no undo.
    const report = (error: unknown) =>
      this.options.log(`Run ${code}: no copy for an undo (${causeOf(error)})`);
    if (save) await this.deleted.copy(code, this.rosterOf(code)).catch(report);
    return this.remove(code);
  }

  async undelete(code: string): Promise<NetRefusal | null> {
    if (!this.deleted.find(code) || this.saves.has(code)) return { code: 'cannotUndelete' };
    const cause = await this.deleted.writeBack(code).then(() => null, causeOf);
    if (cause) return { code: 'writeFailed', values: { cause } };
    await this.addSave(code).readHeader();
    return null;
  }

  /** Adds a run from a file, for the owner to continue. It takes no other's place: if its code is in use, it gets a new one. */
  async import({ packedRuleset, ...snapshot }: Snapshot): Promise<NetRefusal | null> {
    if (this.saves.size >= LIMITS.savedRuns)
      return { code: 'tooManySaves', values: { limit: LIMITS.savedRuns } };
    const ruleset = await this.options.rulesets.find(snapshot.ruleset, packedRuleset);
    if (!ruleset.ok) return ruleset.refusal;
    const { code, members, options } = snapshot.roster;
    const { restore } = this.options.modes[options.mode];
    const invalid = await refusalOfInvalid(() => restore(ruleset.data, structuredClone(snapshot.match)));
    if (invalid) return invalid;
    const [first] = members;
    if (first && !members.some(({ isOwner }) => isOwner)) first.isOwner = true;
    const save = this.addSave(this.saves.has(code) ? this.unusedCode() : code);
    save.saveSnapshot(ruleset.data, renamed(snapshot, save.code));
    await save.settled();
    return null;
  }

  async close(): Promise<void> {
    await this.queue.add(() => {
      for (const room of this.loaded.values()) room.guarded(() => room.close(), undefined);
    });
    await this.queue.settled();
  }

  /** At the limit, the room that has been empty for longest gives way. Its run stays saved. */
  private freeRoomSlot(): boolean {
    if (this.loaded.size < LIMITS.rooms) return true;
    const empty = [...this.loaded.values()].filter(({ isEmpty }) => isEmpty);
    const [room] = empty.toSorted((a, b) => b.emptyMs - a.emptyMs);
    room?.guarded(() => room.close(), undefined);
    return room !== undefined;
  }

  private add(room: Room): Room {
    this.loaded.set(room.roster.code, room);
    this.clock.add(room);
    return room;
  }

  private addSave(code: string): RunSave {
    const save: RunSave = new RunSave(this.options.rulesets, this.options.folder, code, (notice) =>
      this.notify(save, notice),
    );
    this.saves.set(code, save);
    return save;
  }

  private notify(save: RunSave, notice: Notice): void {
    this.options.log(`Run ${save.code}: ${JSON.stringify(notice)}`);
    const feeds = this.loaded.get(save.code)?.attendance.feeds.values() ?? [];
    const hearers = new Set([...feeds].map(({ connection }) => connection));
    const isPosted = hearers.size === 0;
    if (isPosted) this.options.post(notice, save.code);
    if (notice.code === 'saveRecovered') {
      for (const left of this.leftUnsaved.get(save)?.values() ?? [])
        if (!(isPosted && left.isOwner)) hearers.add(left);
      this.leftUnsaved.delete(save);
    }
    for (const connection of hearers) connection.send('notice', notice);
  }

  private release(room: Room): void {
    const { save, roster } = room;
    this.loaded.delete(roster.code);
    this.clock.remove(room);
    void this.queue.add(async () => {
      await save.settled();
      if (!save.header) this.saves.delete(roster.code);
      if (this.shared.length === 0) await this.options.lan.closeUnlessDedicated();
    });
  }

  private unusedCode(): string {
    for (;;) {
      const letters = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]);
      if (!this.saves.has(letters.join(''))) return letters.join('');
    }
  }
}

/** A snapshot that fits its hash may still hold a match that cannot be played. */
async function refusalOfInvalid(restore: () => unknown): Promise<NetRefusal | null> {
  try {
    await restore();
    return null;
  } catch (error) {
    if (!(error instanceof InvalidStateError)) throw error;
    return { code: 'documentDamaged', values: { field: `match.${error.field}` } };
  }
}
