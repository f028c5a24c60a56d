/** Whose match is on screen. Each feed keeps its own latest state, and the last opened fills the stores. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { DebugFigures } from '../../sim/match/figures.ts';
import { showRuleset } from '../shownRuleset.ts';
import { showMeasurements } from './connection.ts';
import { showFrame, type ReceivedFrame } from './frames.ts';
import { showMatch, type MatchState } from './match.ts';

interface FeedState extends MatchState {
  /** Null stands for the page's own. */
  ruleset: Ruleset | null;
  frame: ReceivedFrame | null;
  debug: DebugFigures | null;
}

const NO_VIEW = { view: null, skirmish: null, card: null };
const EMPTY: FeedState = { ...NO_VIEW, watching: 0, ruleset: null, frame: null, debug: null };

const openFeeds: MatchFeed[] = [];
const covers: { ruleset: Ruleset }[] = [];
let lastRuleset: Ruleset | null = null;

export class MatchFeed {
  #state: FeedState;

  /** It hides the feeds before it until it is closed. */
  constructor(first: Partial<FeedState> = {}) {
    this.#state = { ...EMPTY, ...first };
    openFeeds.push(this);
    MatchFeed.#switchToLast();
  }

  get state(): FeedState {
    return this.#state;
  }

  update(changes: Partial<FeedState>): void {
    this.#state = { ...this.#state, ...changes };
    if (this === openFeeds.at(-1)) publish(this.#state);
  }

  close(): void {
    const index = openFeeds.indexOf(this);
    if (index < 0) return;
    openFeeds.splice(index, 1);
    if (index === openFeeds.length) MatchFeed.#switchToLast();
  }

  /** Two feeds' battles may have the same id, so no frame of one follows a frame of the other. */
  static #switchToLast(): void {
    showFrame(null);
    const feed = openFeeds.at(-1);
    if (feed) feed.update({ frame: feed.state.frame && { ...feed.state.frame, isKey: true } });
    else publish(EMPTY);
  }
}

/** Turns to a seat of the match on screen. */
export function showSeat(watching: number): void {
  openFeeds.at(-1)?.update({ watching });
}

/** Shows this ruleset and no match until the returned function is called. A match that is under way shows all the same. */
export function coverFeeds(ruleset: Ruleset): () => void {
  const cover = { ruleset };
  const showAgain = () => publish(openFeeds.at(-1)?.state ?? EMPTY);
  covers.push(cover);
  showAgain();
  return () => {
    covers.splice(covers.indexOf(cover), 1);
    showAgain();
  };
}

function publish(state: FeedState): void {
  const cover = covers.at(-1);
  const phase = (state.view ?? state.skirmish)?.phase ?? 'results';
  const { ruleset, frame, debug, ...match } = cover && phase === 'results' ? { ...EMPTY, ...cover } : state;
  // The stores are emptied first: their listeners would look up one ruleset's units in the other.
  if (ruleset !== lastRuleset) {
    showMatch(NO_VIEW);
    showFrame(null);
    showRuleset((lastRuleset = ruleset));
  }
  showMatch(match);
  showFrame(frame);
  showMeasurements({ debug });
}
