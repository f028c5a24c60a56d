/** What a host holds in memory because the disk has refused it. */
import { mkdir, mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Rooms } from '../room/rooms.ts';
import { replaceFile } from './files.ts';
import type { Replays } from './replays.ts';

export interface Unsaved {
  kind: 'run' | 'replay';
  /** A run's code, or a replay's file. */
  name: string;
  round: number;
  /** Such as ENOSPC. */
  cause: string;
}

/** All three still work once the host has closed. */
export interface UnsavedWork {
  /** As of the last try. */
  list(): Unsaved[];
  /** Tries every failed write again, and gives what is still unsaved. */
  retry(): Promise<Unsaved[]>;
  /** Writes it to a new folder inside this one, laid out as a data folder is, and gives that folder's path. */
  saveTo(folder: string): Promise<string>;
}

export function unsavedWork(rooms: Rooms, replays: Replays): UnsavedWork {
  const saves = () => [...rooms.saves.values()];
  const list = () => [...saves().flatMap((save) => save.unsaved ?? []), ...replays.unsaved];
  return {
    list,
    async retry() {
      await Promise.all([...saves(), replays].map((store) => store.retry()));
      return list();
    },
    async saveTo(folder) {
      const files = replays.unsavedFiles().map(([name, text]) => [join('replays', name), text] as const);
      for (const save of saves().filter(({ unsaved }) => unsaved)) {
        rooms.loaded.get(save.code)?.keep();
        for (const [name, text] of await save.files()) files.push([join('runs', name), text]);
      }
      await mkdir(folder, { recursive: true });
      const copy = await mkdtemp(join(folder, 'last-plateau-saved-'));
      for (const [name, text] of files) {
        await mkdir(dirname(join(copy, name)), { recursive: true });
        await replaceFile(join(copy, name), text);
      }
      return copy;
    },
  };
}
