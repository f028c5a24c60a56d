/** A bot is a player: it reads a view, sends commands, and has a random stream of its own. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Facing, Tile } from '../board/tile.ts';
import type { ExpeditionView, OwnView, SeatView } from '../api/expeditionView.ts';
import { createStream, type Stream } from '../random.ts';

export const BOT_KINDS = ['standard', 'random', 'idle'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

/** What a standard bot can be held to, to measure a part of the game. */
export interface Habits {
  /** It builds toward this foundry. */
  foundry?: string | undefined;
  /** Without, it lures when it expects to win the gamble. */
  lures?: 'always' | 'never' | undefined;
}

export interface Post {
  piece: number;
  tile: Tile;
  facing: Facing;
}

/** All that it remembers is about the present round, so a fresh one can take over a seat at any time. */
export interface Bot {
  kind: BotKind;
  seat: number;
  stream: Stream;
  habits: Habits;
  round: number;
  commandsSent: number;
  /** The layout that it has settled on. */
  posts: Post[] | null;
  hasWeighedLure: boolean;
}

export function createBot(kind: BotKind, seed: string, seat: number, habits: Habits = {}): Bot {
  return {
    kind,
    seat,
    stream: createStream(seed, `bot/${seat}`),
    habits,
    round: 0,
    commandsSent: 0,
    posts: null,
    hasWeighedLure: false,
  };
}

/** A view, with the bot's own parts of it to hand. */
export interface Turn {
  ruleset: Ruleset;
  bot: Bot;
  view: ExpeditionView;
  seat: SeatView;
  own: OwnView;
}
