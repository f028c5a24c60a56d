/** A host's rooms with no network round them, and a clock that moves only when it is told to. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { UPDATES_PER_FRAME } from '../../electron/host/clock.ts';
import { Browsing } from '../../electron/host/net/browsing.ts';
import { Budget } from '../../electron/host/net/budget.ts';
import { answerMessage } from '../../electron/host/net/requests.ts';
import { PackLibrary } from '../../electron/host/packs/library.ts';
import { Rooms } from '../../electron/host/room/rooms.ts';
import { Rulesets } from '../../electron/host/storage/rulesets.ts';
import { REAL_TIMING } from '../../electron/host/timing.ts';
import { MODES } from '../../sim/match/modes.ts';
import { EMPTY_CLIENT_STATE } from '../../sim/protocol/messages.ts';
import { patched } from '../../sim/protocol/patch.ts';
import { ruleset } from '../support/ruleset.ts';

const NO_LAN = {
  port: null,
  origins: () => [],
  open: async () => null,
  closeUnlessDedicated: async () => {},
};

export async function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'last-plateau-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Whatever is done in it, no fault may reach its log. */
export function withHouse(work, modes = MODES) {
  return inFolder(async (folder) => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const house = new House(folder, modes);
    try {
      return await work(house);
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

  constructor(dataDir, modes) {
    const folder = join(dataDir, 'runs');
    mkdirSync(folder);
    const log = (line) => line.startsWith('Run ') || this.faults.push(line);
    const post = (notice) => this.notices.push(notice);
    this.folder = folder;
    this.rulesets = new Rulesets(dataDir, ruleset);
    this.rooms = new Rooms({
      rulesets: this.rulesets,
      packs: new PackLibrary(ruleset, dataDir, []),
      folder,
      lan: NO_LAN,
      log,
      timing: REAL_TIMING,
      modes,
      keepReplay() {},
      awards: { add() {}, deliver() {} },
      post,
    });
    this.context = {
      rooms: this.rooms,
      browsing: new Browsing(
        () => [],
        () => null,
      ),
      log,
    };
  }

  visitor(isOwner = false) {
    const emit = (event, ...args) => {
      if (event === 'admitted') client.state = EMPTY_CLIENT_STATE;
      if (event === 'state') client.state = patched(client.state, JSON.parse(JSON.stringify(args[0])));
      if (typeof args.at(-1) === 'function') args.at(-1)();
    };
    const client = {
      socket: { emit, on() {}, off() {} },
      send: (...message) => client.socket.emit(...message),
      budget: new Budget(),
      isOwner,
      mayOpenRooms: isOwner,
      ping: null,
      place: null,
      state: EMPTY_CLIENT_STATE,
    };
    const ask = (message) => answerMessage(this.context, client, message);
    return { client, ask, send: (command) => ask({ type: 'command', id: ++this.lastCommand, command }) };
  }

  /** Ticks fall due, bots think, and then each client is sent its news. */
  pass(ms) {
    for (const room of this.rooms.loaded.values()) {
      room.update(ms);
      while (room.runDueWork());
      for (let thoughts = 0; thoughts < 50 && room.runBots(); thoughts++);
      for (let updates = 0; updates < UPDATES_PER_FRAME; updates++) room.update(0);
      while (room.runDueWork());
    }
  }
}
