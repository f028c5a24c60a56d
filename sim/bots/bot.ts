/** A bot is a player: it reads a view, sends commands, and has a random stream of its own. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Facing, Tile } from '../board/tile.ts';
import type { ExpeditionView, OwnView, Refit, SeatView, WaveView } from '../api/expeditionView.ts';
import { createStream, type Stream } from '../random.ts';
import type { Trade } from '../api/teamwork.ts';
import type { Leak } from '../battle/outcome/outcome.ts';

export const BOT_KINDS = ['standard', 'random', 'idle'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

/** What a standard bot can be made to do without. `scouting` is reading the coming wave and the sites' families. */
export const ABILITIES = ['refit', 'scouting', 'lures', 'arts', 'teamwork'] as const;
export type Ability = (typeof ABILITIES)[number];

/** What a standard bot can be held to, to measure a part of the game. */
export interface Habits {
  /** It builds toward this foundry. */
  foundry?: string | undefined;
  /** Else it lures when it expects to win the gamble. */
  alwaysLures?: boolean | undefined;
  without?: readonly Ability[] | undefined;
}

export interface Post {
  piece: number;
  tile: Tile;
  facing: Facing;
}

/** A layout, and what got past it in rehearsal. */
export interface Plan {
  posts: Post[];
  leaks: Leak[];
}

/** All that a bot remembers is about the present round, so a fresh one can take over a seat at any time. */
export interface Memory {
  round: number;
  commandsSent: number;
  /** The wave that it expects, if it may not look at the real one. */
  guess: WaveView | null;
  /** By piece: the refits that it has settled on. */
  refits: Map<number, Refit[]> | null;
  plan: Plan | null;
  /** The offer that it has made up its mind to take. */
  taking: Trade | null;
  hasWeighed: Set<'lure' | 'offer' | 'reserve'>;
}

export interface Bot {
  kind: BotKind;
  seat: number;
  stream: Stream;
  habits: Habits;
  memory: Memory;
}

export function freshMemory(round: number): Memory {
  return {
    round,
    commandsSent: 0,
    guess: null,
    refits: null,
    plan: null,
    taking: null,
    hasWeighed: new Set(),
  };
}

export function createBot(kind: BotKind, seed: string, seat: number, habits: Habits = {}): Bot {
  return { kind, seat, stream: createStream(seed, `bot/${seat}`), habits, memory: freshMemory(0) };
}

/** Far more than any prep needs. It keeps a bot whose commands are refused from holding up the table. */
const MOST_COMMANDS_A_ROUND = 200;

export function isOutOfCommands({ memory }: Bot): boolean {
  return memory.commandsSent >= MOST_COMMANDS_A_ROUND;
}

/** It plays for a human who is away, and who will want their things back as they left them. */
export function isStandIn({ seat }: Turn): boolean {
  return seat.kind === 'human';
}

export function uses({ kind, habits }: Bot, ability: Ability): boolean {
  return kind === 'standard' && !habits.without?.includes(ability);
}

/** A view, with the bot's own parts of it to hand. */
export interface Turn {
  ruleset: Ruleset;
  bot: Bot;
  view: ExpeditionView;
  seat: SeatView;
  own: OwnView;
}
