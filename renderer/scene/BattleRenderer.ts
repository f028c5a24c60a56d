import type { Frame } from '../../sim/battle/view/frame.ts';
import { isSameSubject, useInteraction } from '../store/interaction.ts';
import { reportPlayed } from '../store/playhead.ts';
import { isBossOrWarden } from '../store/subjects.ts';
import type { Fighter } from './actors/fighter.ts';
import { Fighters } from './actors/Fighters.ts';
import { markCovered } from './actors/occlusion.ts';
import { Playback } from './actors/playback.ts';
import { Captions } from './badges/Captions.ts';
import { drawEdgeMarks } from './badges/edgeMarks.ts';
import { drawFighterBadge, drawPin } from './badges/fighterBadge.ts';
import type { BadgeCanvas } from './badges/BadgeCanvas.ts';
import { projection } from './camera/projection.ts';
import type { ShownField } from './board/shownBoard.ts';
import type { SceneSource, SceneState } from './board/source.ts';
import { anticipate, showEvent } from './effects/eventEffects.ts';
import type { EffectPool } from './effects/EffectPool.ts';
import { paintChannel, paintCondition, paintMarks, paintPlot } from './effects/lasting.ts';
import { BigMoments } from './moments/BigMoments.ts';
import type { Brush } from './paint/Brush.ts';
import { paintPairRule } from './effects/pairRuleEffects.ts';

/** Among so few units, as on the test range, there is room to tell of each. */
const SMALL_FIGHT = 6;

/** Plays the frames of the watched field: who is where, and all that they do to each other. */
export class BattleRenderer {
  readonly fighters = new Fighters();
  readonly #captions = new Captions(
    (fighter) => isInspected(fighter) || (this.frame?.units.length ?? 0) <= SMALL_FIGHT,
  );
  readonly moments: BigMoments;
  readonly #effects: EffectPool;
  readonly #namedRelics = new Map<string, number>();
  #playback: Playback | null = null;
  #received: SceneState['latest'] = null;
  #restyle: SceneSource['restyle'];

  constructor(effects: EffectPool) {
    this.#effects = effects;
    this.moments = new BigMoments(effects, this.fighters);
  }

  /** The frame that the playhead last passed. */
  get frame(): Frame | null {
    return this.#playback?.from ?? null;
  }

  get isCaughtUp(): boolean {
    return this.#playback?.isCaughtUp ?? true;
  }

  /** Plays the source's frames until the returned function is called. */
  follow({ store, restyle }: SceneSource): () => void {
    this.#restyle = restyle;
    this.#receive(store.getState().latest);
    return store.subscribe(({ latest }) => this.#receive(latest));
  }

  #receive(received: SceneState['latest']): void {
    if (received === this.#received) return;
    const follows = received?.battle === this.#received?.battle && received?.field === this.#received?.field;
    this.#received = received;
    if (received && follows && !received.isKey) return this.#playback?.receive(received.frame);
    this.#playback = received && new Playback(received.frame);
    this.fighters.clear();
    this.#captions.clear();
    if (!follows) this.#namedRelics.clear();
    if (!received) return;
    this.#effects.clear();
    this.moments.restart();
  }

  /** `seconds` have passed for the playhead, and `elapsed` on the effects' clock. */
  advance({ layout, battle }: ShownField, seconds: number, elapsed: number): void {
    const playback = this.#playback;
    if (!playback || !battle) return;
    const { fighters } = this;
    const { plateau } = layout;
    const { now } = this.#effects;
    const events = playback.advance(seconds, battle.speed);
    fighters.span(playback.from, playback.to, plateau, now);
    const props = {
      fighters,
      effects: this.#effects,
      captions: this.#captions,
      namedRelics: this.#namedRelics,
    };
    for (const event of events) showEvent(event, props);
    anticipate(playback.upcoming, playback.tick, props);
    this.moments.follow(playback.to, events, layout);
    fighters.pose({ now, elapsed, plateau, blend: playback.blend, isCalm: this.#effects.isCalm });
    markCovered([...fighters.all()], layout, projection.camera.position);
    if (this.#restyle) for (const { pose } of fighters.all()) this.#restyle(pose);
    if (elapsed > 0 || events.length > 0) {
      const fallen = events.flatMap(
        (event) => (event.type === 'death' && fighters.get(event.unit)?.unit) || [],
      );
      reportPlayed({ events, frame: playback.from, fallen, width: plateau.width });
    }
  }

  /** `pulseTime` is the clock of all that pulses or loops, which stands still under reduced motion. */
  paint(brush: Brush, { layout }: ShownField, pulseTime: number): void {
    if (this.#playback) paintMarks(brush, this.#playback, layout.plateau);
    if (this.frame?.pair) paintPairRule(brush, this.frame.pair, this.fighters, pulseTime);
    for (const fighter of this.fighters.all()) {
      if (!fighter.isPresent) continue;
      const target = this.fighters.get(fighter.unit.channel);
      if (target) paintChannel(brush, fighter, target, pulseTime);
      if (fighter.unit.plotting) paintPlot(brush, fighter, layout.beacons, pulseTime);
      paintCondition(brush, fighter, pulseTime);
    }
  }

  drawBadges(badgeCanvas: BadgeCanvas, pulseTime: number, isCalm: boolean): void {
    const present = [...this.fighters.all()].filter(({ isPresent }) => isPresent);
    const inspected = present.filter(isInspected);
    const prominent = present.filter(({ unit: { look } }) => look.kind === 'machine' || isBossOrWarden(look));
    // The first to be drawn keeps its room.
    for (const fighter of present) drawPin(badgeCanvas, fighter);
    for (const fighter of inspected) drawFighterBadge(badgeCanvas, fighter, pulseTime, true);
    for (const fighter of present.toSorted((a, b) => precedenceOf(a) - precedenceOf(b)))
      if (!inspected.includes(fighter)) drawFighterBadge(badgeCanvas, fighter, pulseTime, false, prominent);
    this.#captions.draw(badgeCanvas, this.#effects.now, isCalm);
    drawEdgeMarks(badgeCanvas, present);
  }
}

function isInspected({ subject }: Fighter): boolean {
  const { selected, hovered } = useInteraction.getState();
  return (
    (selected !== null && isSameSubject(subject, selected)) ||
    (hovered !== null && isSameSubject(subject, hovered))
  );
}

function precedenceOf({ unit: { look, wreck } }: Fighter): number {
  if (look.kind === 'machine') return wreck ? -1 : 0;
  return look.role || (look.kind !== 'enemy' && look.kind !== 'summon') ? 1 : 2;
}
