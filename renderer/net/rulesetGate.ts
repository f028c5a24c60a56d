/** Holds back what a host sends of a room until the page has the ruleset that the room plays by. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Frame } from '../../sim/battle/view/frame.ts';
import { EMPTY_CLIENT_STATE, type ClientState } from '../../sim/protocol/messages.ts';
import { parseDocument } from '../../sim/stored/documents.ts';
import { RULESET, unpackAs } from '../../sim/stored/packedRuleset.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import type { NetRefusal } from '../../sim/validation/netRefusal.ts';
import type { Refusal } from '../../sim/validation/refusal.ts';

interface DecodedFrame {
  battle: number;
  field: number;
  frame: Frame;
  isKey: boolean;
}

export interface RoomListener {
  /** `ruleset` is the room's, and null outside a room. */
  saw(state: ClientState, ruleset: Ruleset | null): void;
  sawFrame(frame: DecodedFrame): void;
}

interface RulesetSupply {
  own: Ruleset;
  download(id: string): Promise<string | Refusal<string>>;
  /** The room's cannot be had, so the page cannot stay. */
  giveUp(why: Refusal<string>): Promise<void>;
}

const MOST_TRIES = 3;
const TRY_AGAIN_MS = 1000;
const TOO_LARGE: NetRefusal = { code: 'roomRulesetTooLarge', values: { limit: LIMITS.rulesetBytes / 1e6 } };

export class RulesetGate {
  private state = EMPTY_CLIENT_STATE;
  private heldFrame: DecodedFrame | null = null;
  private lastFetched: Ruleset | null = null;
  private fetching: Promise<Refusal<string> | null> | null = null;

  constructor(
    private readonly listener: RoomListener,
    private readonly supply: RulesetSupply,
  ) {}

  /** Resolves when no fetch is under way: with null, or with why the page has given up its room. */
  async settled(): Promise<Refusal<string> | null> {
    let refusal = null;
    while (this.fetching && !refusal) refusal = await this.fetching;
    return refusal;
  }

  passState(state: ClientState): void {
    this.state = state;
    const { missingId, heldFrame } = this;
    if (missingId !== null) {
      this.fetching ??= this.fetch(missingId);
      return;
    }
    this.heldFrame = null;
    this.listener.saw(state, this.ruleset);
    // A paused battle sends no other. The page has seen none before it.
    if (heldFrame && (state.view ?? state.skirmish)) this.listener.sawFrame({ ...heldFrame, isKey: true });
  }

  passFrame(frame: DecodedFrame): void {
    if (this.missingId === null) this.listener.sawFrame(frame);
    else this.heldFrame = frame;
  }

  private get ruleset(): Ruleset | null {
    const { room } = this.state;
    return (room && [this.supply.own, this.lastFetched].find((known) => known?.id === room.ruleset)) ?? null;
  }

  private get missingId(): string | null {
    return this.state.room && !this.ruleset ? this.state.room.ruleset : null;
  }

  private async fetch(id: string): Promise<Refusal<string> | null> {
    const fetched = await this.download(id);
    this.fetching = null;
    if (!('code' in fetched)) this.lastFetched = fetched;
    // A page that reconnects is sent its state again, and fetches then.
    else if (fetched.code === 'offline') return fetched;
    else if (this.missingId === id) {
      await this.supply.giveUp(fetched);
      return fetched;
    }
    this.passState(this.state);
    return null;
  }

  /** A refusal may pass: the host was busy, or the room had just changed its ruleset. */
  private async download(id: string): Promise<Ruleset | Refusal<string>> {
    for (let tries = 1; ; tries++) {
      const text = await this.supply.download(id);
      if (typeof text === 'string') return open(id, text);
      if (text.code === 'offline') return text;
      if (text.code === 'documentTooLarge') return TOO_LARGE;
      if (tries === MOST_TRIES || this.missingId !== id)
        return { code: 'rulesetUnusable', values: { cause: text.code } };
      await new Promise((resolve) => setTimeout(resolve, TRY_AGAIN_MS));
    }
  }
}

function open(id: string, text: string): Ruleset | NetRefusal {
  const packed = parseDocument(RULESET, text);
  const reading = packed.ok ? unpackAs(id, packed.data) : packed;
  if (reading.ok) return reading.data;
  return reading.refusal.code === 'documentTooLarge' ? TOO_LARGE : { code: 'roomRulesetDamaged' };
}
