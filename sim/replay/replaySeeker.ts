/** Shows any moment of a list of battles. It runs on from the last moment where it can, and else from the start of the battle. */
import type { Inspected } from '../api/subject.ts';
import { at } from '../lookup.ts';
import type { BattleEvent } from '../battle/view/frame.ts';
import type { WireFrame } from '../protocol/frameCodec.ts';
import { FrameEncoder } from '../protocol/frameEncoder.ts';
import { splitView, type ClientState } from '../protocol/messages.ts';
import type { BattleList, PlaybackMatch } from './battleList.ts';

export interface SeekTarget {
  battleIndex: number;
  /** Of that battle. */
  tick: number;
  /** The seat whose field is shown. */
  watching: number;
  /** The viewer has jumped here, so what happened on the way is not wanted. */
  isJump: boolean;
}

/** What a host would send a spectator. */
export interface ReplayFrame extends Pick<ClientState, 'view' | 'skirmish' | 'card'> {
  battle: number;
  field: number;
  wire: WireFrame;
}

export class ReplaySeeker {
  private shown: { battleIndex: number; field: number; match: PlaybackMatch } | null = null;
  private encoder = new FrameEncoder();
  private events: BattleEvent[] = [];

  constructor(private readonly battleList: BattleList) {}

  seek({ battleIndex, tick, watching, isJump }: SeekTarget): { match: PlaybackMatch; ticksRun: number } {
    const before = this.shown;
    const runsOn = before?.battleIndex === battleIndex && battleOf(before.match).state.tick <= tick;
    const match = runsOn ? before.match : this.battleList.matchAtStartOf(battleIndex);
    const field = match.fieldOf(watching);
    const follows = runsOn && before.field === field && !isJump;
    this.shown = { battleIndex, field, match };
    if (!follows) this.encoder = new FrameEncoder();

    const { state } = battleOf(match);
    const ticksRun = Math.min(tick, at(this.battleList.battles, battleIndex).outcome.ticks) - state.tick;
    this.events = [];
    for (let ticks = 0; ticks < ticksRun; ticks++) {
      match.advance();
      if (follows) this.events.push(...at(state.fields, field).events);
    }
    return { match, ticksRun };
  }

  /** Of the moment that was last sought. */
  frame(subject: Inspected | null): ReplayFrame {
    if (!this.shown) throw new Error('No moment has been sought');
    const { match, field } = this.shown;
    const { id, state } = battleOf(match);
    return {
      ...splitView(match.view(null)),
      card: subject && match.card(subject, field),
      battle: id,
      field,
      wire: this.encoder.encode(state, field, this.events),
    };
  }
}

function battleOf({ battle }: PlaybackMatch) {
  if (!battle) throw new Error('The match is in no battle');
  return battle;
}
