/** Shows any moment of a film. It runs on from the last moment where it can, and else from the start of the reel. */
import type { Inspected } from '../api/subject.ts';
import { frameOf } from '../battle/view/buildFrame.ts';
import { at } from '../lookup.ts';
import type { BattleEvent } from '../battle/view/frame.ts';
import { FrameEncoder, type WireFrame } from '../protocol/frameCodec.ts';
import { splitView, type Sight } from '../protocol/messages.ts';
import type { Film, Projection } from './battleList.ts';

export interface Shot {
  reel: number;
  /** Of the reel's battle. */
  tick: number;
  /** The seat whose field is shown. */
  watching: number;
  /** The viewer has jumped here, so what happened on the way is not wanted. */
  isCut: boolean;
}

/** What a host would send a spectator. */
export interface Still extends Pick<Sight, 'view' | 'skirmish' | 'card'> {
  battle: number;
  field: number;
  wire: WireFrame;
}

export class Projector {
  private shown: { reel: number; field: number; projection: Projection } | null = null;
  private encoder = new FrameEncoder();
  private events: BattleEvent[] = [];

  constructor(private readonly film: Film) {}

  wind({ reel, tick, watching, isCut }: Shot): { projection: Projection; ticksRun: number } {
    const before = this.shown;
    const runsOn = before?.reel === reel && battleOf(before.projection).state.tick <= tick;
    const projection = runsOn ? before.projection : this.film.cue(reel);
    const field = projection.fieldOf(watching);
    const follows = runsOn && before.field === field && !isCut;
    this.shown = { reel, field, projection };
    if (!follows) this.encoder = new FrameEncoder();

    const { state } = battleOf(projection);
    const ticksRun = Math.min(tick, at(this.film.reels, reel).outcome.ticks) - state.tick;
    this.events = [];
    for (let ticks = 0; ticks < ticksRun; ticks++) {
      projection.advance();
      if (follows) this.events.push(...at(state.fields, field).events);
    }
    return { projection, ticksRun };
  }

  /** Of the moment that it was last wound to. */
  still(subject: Inspected | null): Still {
    if (!this.shown) throw new Error('The projector has not been wound');
    const { projection, field } = this.shown;
    const { id, state } = battleOf(projection);
    return {
      ...splitView(projection.view(null)),
      card: subject && projection.card(subject, field),
      battle: id,
      field,
      wire: this.encoder.encode(frameOf(state, field, this.events)),
    };
  }
}

function battleOf({ battle }: Projection) {
  if (!battle) throw new Error('A reel begins with a battle');
  return battle;
}
