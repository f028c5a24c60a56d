/** A page without a screen: the game's own link, and a record of all that it was sent. */
import { Link } from '../../../../renderer/net/link.ts';
import { tokenHashOf } from '../../../../sim/protocol/tokenHash.ts';
import { VERSION } from '../../../../sim/protocol/version.ts';
import { ruleset } from '../../../support/ruleset.ts';

export const OPTIONS = { mode: 'expedition', difficulty: 'easy', length: 'short', timers: false, seed: '7' };

/** Resolves with the first truthy value of a check. */
export async function until(check, timeoutMs = 60_000) {
  for (const giveUpAt = Date.now() + timeoutMs; Date.now() < giveUpAt; await pause(4)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${check}`);
}

export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export class Client {
  /** The last state that the link let through, with its ruleset. */
  shown = null;
  frames = [];
  chat = [];
  notices = [];
  /** Each reason for which it was put out of its room, or not let back in. */
  dismissals = [];
  saves = [];
  found = [];
  /** Each share of a ruleset that it was told had come. */
  percents = [];

  /** An owner's address makes it the owner. */
  constructor(url, { version = VERSION, ticket = null } = {}) {
    const { origin, hash } = new URL(url);
    const owner = new URLSearchParams(hash.slice(1)).get('owner') ?? undefined;
    this.link = new Link(origin, { version, owner }, ruleset, {
      saw: (state, ruleset) => (this.shown = { ...state, ruleset }),
      sawFrame: (frame) => this.frames.push(frame),
      changed: () => this.link.rulesetPercent !== null && this.percents.push(this.link.rulesetPercent),
      lostRoom: (why) => this.dismissals.push(why),
    });
    this.link.ticket = ticket;
    this.socket = this.link.socket
      .on('greeting', (greeting) => (this.greeting = greeting))
      .on('chat', (line) => this.chat.push(line))
      .on('notice', (notice) => this.notices.push(notice))
      .on('saves', (saves) => (this.saves = saves))
      .on('found', (found) => (this.found = found));
  }

  async connected() {
    await until(() => this.isUp || this.refusal);
    return this;
  }

  get isUp() {
    return this.link.isUp;
  }

  /** Why the host would not have it. */
  get refusal() {
    return this.link.refusal;
  }

  get room() {
    return this.link.state.room;
  }

  get view() {
    return this.link.state.view;
  }

  get seat() {
    return this.view.seats[this.view.you];
  }

  get ticket() {
    return this.link.ticket;
  }

  ask(type, fields) {
    return this.link.request({ type, ...fields });
  }

  lead(type, fields) {
    return this.ask('lead', { order: { type, ...fields } });
  }

  send(type, fields) {
    return this.link.command({ type, ...fields });
  }

  async listSaves(tickets = []) {
    await this.ask('listSaves', { tokenHashes: tickets.map(tokenHashOf) });
    return this.saves;
  }

  close() {
    this.link.close();
  }
}
