/** A host's rooms with no network round them, and a clock that moves only when it is told to. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { Browsing } from '../../electron/host/net/browsing.ts';
import { answerMessage } from '../../electron/host/net/requests.ts';
import { Rooms } from '../../electron/host/room/rooms.ts';
import { REAL_TIMING } from '../../electron/host/timing.ts';
import { MODES } from '../../sim/match/modes.ts';

const NO_LAN = { port: null, origins: () => [], open: async () => null, rest: async () => {} };

export async function inFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'last-plateau-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Whatever is done in it, no fault may reach its log. */
export function withHouse(use, modes = MODES) {
  return inFolder(async (folder) => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const house = new House(folder, modes);
    try {
      return await use(house);
    } finally {
      await house.rooms.close();
      vi.useRealTimers();
      expect(house.faults).toEqual([]);
    }
  });
}

class House {
  notices = [];
  faults = [];
  lastCommand = 100;

  constructor(folder, modes) {
    const log = (line) => line.startsWith('Run ') || this.faults.push(line);
    const post = (notice) => this.notices.push(notice);
    this.folder = folder;
    this.rooms = new Rooms({ folder, lan: NO_LAN, log, timing: REAL_TIMING, modes, keepReplay() {}, post });
    this.premises = {
      rooms: this.rooms,
      browsing: new Browsing(
        () => [],
        () => null,
      ),
      log,
    };
  }

  visitor(isOwner = false) {
    const socket = { emit: (_event, ...args) => typeof args.at(-1) === 'function' && args.at(-1)() };
    const page = { socket, isOwner, mayOpenRooms: isOwner, ping: null, place: null };
    const ask = (message) => answerMessage(this.premises, page, message);
    return { page, ask, send: (command) => ask({ type: 'command', id: ++this.lastCommand, command }) };
  }

  /** Three beats, so that each page is sent its news. */
  pass(ms) {
    for (const room of this.rooms.loaded.values()) {
      for (let beats = 0; beats < 3; beats++) {
        room.beat(ms / 3);
        while (room.keepTime());
      }
      for (let thoughts = 0; thoughts < 50 && room.ponder(); thoughts++);
    }
  }
}
