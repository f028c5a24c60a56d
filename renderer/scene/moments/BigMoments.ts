import { Vector3 } from 'three';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import type { BattleEvent, Frame } from '../../../sim/battle/view/frame.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import { SIDES, type Side } from '../../../sim/board/tile.ts';
import { toTicks } from '../../../sim/measures.ts';
import { isBossOrWarden } from '../../store/subjects.ts';
import { nameOf, nameOfLook } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { bodyOf } from '../actors/actor.ts';
import { SHUDDER_SECONDS } from '../actors/exits.ts';
import type { Fighter } from '../actors/fighter.ts';
import type { Fighters } from '../actors/Fighters.ts';
import { BEATS } from '../actors/routines.ts';
import { isOnExpedition, type ShownBoard } from '../board/shownBoard.ts';
import type { EffectPool } from '../effects/EffectPool.ts';
import { explosion, pillar, scorch } from '../effects/impactEffects.ts';
import { flung } from '../effects/particles.ts';
import { toneOf } from '../effects/tones.ts';
import { scatter } from '../motion.ts';
import { COLOURS } from '../paint/palette.ts';
import { firework, gathering, heartbeat, looming, shockwave } from './recipes.ts';
import { skipSignal, type TitleCard } from './store.ts';

const CARD_SECONDS = 2;
/** One who joins a battle later than this has missed its opening. */
const OPENING_TICKS = toTicks(1);
const FIREWORKS = { count: 6, secondsApart: 0.36 };
const SHUDDER_BLASTS = 3;

/**
 * Stages the turns of a battle. It only adds to the picture: nothing waits for it, and any press ends it.
 * It reads frames and views alone, so a replay has the same moments.
 */
export class BigMoments {
  readonly #effects: EffectPool;
  readonly #fighters: Fighters;
  readonly #introduced = new WeakSet<Fighter>();
  #card: { shown: TitleCard; until: number; skip: AbortSignal } | null = null;
  #battle = { isOpened: false, hasLeaked: false, isWon: false };
  #board: ShownBoard | null = null;

  constructor(effects: EffectPool, fighters: Fighters) {
    this.#effects = effects;
    this.#fighters = fighters;
  }

  get card(): TitleCard | null {
    const card = this.#card;
    return card && !card.skip.aborted && this.#effects.realNow < card.until ? card.shown : null;
  }

  /** For another battle, or a jump in this one. */
  restart(): void {
    this.#card = null;
    this.#battle = { isOpened: false, hasLeaked: false, isWon: false };
  }

  /** `frame` is the one that the playhead is moving toward, and `events` have just been shown. */
  follow(frame: Frame, events: BattleEvent[], layout: Layout): void {
    for (const fighter of this.#fighters.all()) {
      if (!isBossOrWarden(fighter.unit.look) || this.#introduced.has(fighter)) continue;
      this.#introduced.add(fighter);
      if (fighter.arrivedAt > -Infinity || frame.tick < OPENING_TICKS) this.#enter(fighter);
    }
    for (const event of events) {
      if (event.type === 'leak') this.#battle.hasLeaked = true;
      const fighter =
        event.type === 'phase' || event.type === 'death' ? this.#fighters.get(event.unit) : null;
      if (fighter && event.type === 'phase') this.#changePhase(fighter, event.phase);
      else if (fighter && isBossOrWarden(fighter.unit.look)) this.#topple(fighter, layout);
    }
    if (events.some(({ type }) => type === 'death')) this.#cheerIfWon(frame, layout);
  }

  /** For what only the view tells. `frame` is the battle's, if there is one. */
  watch(board: ShownBoard | null, frame: Frame | null): void {
    const before = this.#board;
    this.#board = board;
    if (!board) return this.restart();
    if (frame && !this.#battle.isOpened) {
      this.#battle.isOpened = true;
      const bargain = isOnExpedition(board.seat) ? board.seat.bargain : null;
      if (bargain && frame.tick < OPENING_TICKS) {
        this.#beatBeacons(board.layout);
        if (!this.card) this.#announce(t('moments:lastStand'), nameOf('card', bargain.card), 'threat');
      }
    }
    if (!before || before === board) return;
    if (offersBargains(board) && !offersBargains(before) && before.view.phase !== 'prep')
      this.#beatBeacons(board.layout);
    // A battle that was skipped has shown no victory yet.
    if (isVictory(board) && before.view.battle && !this.#effects.isStaging)
      this.#celebrate(board.layout, 0, 0);
  }

  #enter(fighter: Fighter): void {
    const effects = this.#effects;
    const { pose: from, unit } = fighter;
    const staged = { from, colour: COLOURS.foe, skip: skipSignal() };
    const landing = effects.isCalm ? 0 : BEATS.entrance;
    if (!effects.isCalm) effects.play(looming, { ...staged, size: 1.4 });
    effects.play(shockwave, { ...staged, size: 3.2, delay: landing });
    effects.quake(landing, staged.skip);
    fighter.arrivedAt = -Infinity;
    fighter.motion.routine = { name: 'entrance', at: effects.now, skip: staged.skip };
    this.#announce(
      t(unit.look.kind === 'boss' ? 'moments:boss' : 'moments:warden'),
      nameOfLook(unit.look),
      'threat',
    );
  }

  #changePhase({ pose: from, unit, motion }: Fighter, phase: number): void {
    const effects = this.#effects;
    const staged = { from, colour: COLOURS.foe, skip: skipSignal(), delay: BEATS.phase };
    if (!effects.isCalm) effects.play(gathering, { ...staged, size: 2.8, delay: 0 });
    effects.play(shockwave, { ...staged, size: 4.2 });
    effects.play(pillar, { ...staged, size: 2.4 });
    effects.quake(BEATS.phase, staged.skip);
    motion.routine = { name: 'phase', at: effects.now, skip: staged.skip };
    // The sim counts the thresholds that have been passed, and a player the phases.
    this.#announce(nameOfLook(unit.look), t('moments:phase', { phase: phase + 1 }), 'threat');
  }

  #topple(fighter: Fighter, layout: Layout): void {
    const { pose: from, unit, exit } = fighter;
    if (exit?.how !== 'destroyed') return;
    const effects = this.#effects;
    const skip = skipSignal();
    const struck = exit.at - effects.now;
    const burst = struck + SHUDDER_SECONDS;
    fighter.exit = { ...exit, how: 'toppled', skip };
    // The last blast is asked for first, so that it is the one that may flash.
    effects.play(explosion, { from, colour: COLOURS.fire, size: 1.8, delay: burst, skip });
    const body = bodyOf(fighter, new Vector3());
    for (let index = 0; index < SHUDDER_BLASTS; index++) {
      const spot = flung(body, unit.id, index, 0.8, 0.4, new Vector3());
      const delay = struck + (index * SHUDDER_SECONDS) / SHUDDER_BLASTS;
      effects.play(explosion, { from: spot, colour: COLOURS.fire, size: 0.5, delay, skip });
    }
    effects.play(shockwave, { from, colour: COLOURS.fire, size: 4.6, delay: burst, skip });
    effects.play(scorch, { from, colour: COLOURS.rust, size: 2.4, delay: burst });
    effects.quake(burst, skip);

    const name = nameOfLook(unit.look);
    if (unit.look.kind !== 'boss') return this.#announce(t('moments:wardenDown'), name, 'triumph');
    if (this.#battle.isWon) return;
    this.#announce(t('moments:bossDown', { name }), t('moments:victory'), 'triumph');
    this.#cheer(0, burst);
    this.#celebrate(layout, 0, burst);
  }

  /** A wave that is held gets a cheer, and a Skirmish that is won gets fireworks too. */
  #cheerIfWon({ units, waiting, assault }: Frame, layout: Layout): void {
    if (waiting > 0 || assault || this.#battle.isWon || this.#battle.hasLeaked) return;
    const standing = units.filter(({ wreck, look }) => !wreck && look.kind !== 'summon');
    const [winner, rival] = SIDES.filter((side) => standing.some((unit) => unit.side === side));
    if (winner === undefined || rival !== undefined) return;
    const isSkirmish = layout.beacons.length === 0;
    if (isSkirmish || winner === 0) this.#cheer(winner, 0.25);
    if (isSkirmish) this.#celebrate(layout, winner, 0);
  }

  #cheer(side: Side, delay: number): void {
    this.#battle.isWon = true;
    for (const { unit, motion } of this.#fighters.all()) {
      const at = this.#effects.now + delay + scatter(unit.id, 2) * 0.2;
      if (unit.side === side) motion.routine = { name: 'cheer', at, skip: skipSignal() };
    }
  }

  #celebrate({ plateau: { width, depth } }: Layout, side: Side, delay: number): void {
    const colours = [COLOURS.gold, toneOf(side, 'main'), toneOf(side, 'hot')];
    for (let index = 0; index < (this.#effects.isCalm ? 0 : FIREWORKS.count); index++) {
      const from = {
        x: ((0.2 + index * 0.382) % 1) * (width - 1),
        y: 0,
        z: (0.3 + scatter(index, 0) * 0.4) * depth,
      };
      this.#effects.play(firework, {
        from,
        to: { ...from, y: 2.2 + scatter(index, 1) },
        colour: colours[index % colours.length],
        size: 1.4,
        delay: delay + index * FIREWORKS.secondsApart,
        skip: skipSignal(),
      });
    }
  }

  #beatBeacons({ beacons }: Layout): void {
    for (const beacon of beacons) {
      const from = { ...beacon, y: 0 };
      this.#effects.play(heartbeat, { from, colour: COLOURS.foe, size: 4, skip: skipSignal() });
    }
  }

  #announce(kicker: string, title: string, tone: TitleCard['tone']): void {
    this.#card = {
      shown: { kicker, title, tone },
      until: this.#effects.realNow + CARD_SECONDS,
      skip: skipSignal(),
    };
  }
}

function offersBargains({ view }: ShownBoard): boolean {
  return (view.own?.bargains.length ?? 0) > 0;
}

function isVictory({ view }: ShownBoard): boolean {
  return 'results' in view && (view as ExpeditionView).results?.won === true;
}
