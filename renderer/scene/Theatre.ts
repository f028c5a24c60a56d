import { Group, type Ray } from 'three';
import { shallow } from 'zustand/shallow';
import { isRehearsing, useReplayPlayer } from '../replay/store.ts';
import { useInteraction, type Interaction } from '../store/interaction.ts';
import { useMatch } from '../store/match.ts';
import { useSettings } from '../store/settings.ts';
import type { Actor } from './actors/actor.ts';
import { Standees } from './actors/Standees.ts';
import { drawPieceBadge, drawWaveBadges } from './badges/prepBadges.ts';
import type { Sheet } from './badges/Sheet.ts';
import { BattleShow } from './BattleShow.ts';
import type { Size } from './camera/framing.ts';
import { Rig } from './camera/Rig.ts';
import { EffectPool } from './effects/EffectPool.ts';
import { pickActors } from './input/figures.ts';
import { heldPiece } from './input/hand.ts';
import { NOTHING, type Picked } from './input/pick.ts';
import { ModelBatch } from './actors/ModelBatch.ts';
import { battlePlan } from './overlays/battlePlan.ts';
import { paintMarkers } from './overlays/markers.ts';
import { prepPlan } from './overlays/prepPlan.ts';
import { paintRoutes } from './overlays/routes.ts';
import { TileOverlay } from './overlays/TileOverlay.ts';
import { Brush } from './paint/Brush.ts';
import { ALLOWANCES, CALM_DENSITY } from './quality.ts';
import type { Stage } from './stage/stage.ts';
import { useStage } from './stage/store.ts';

/** Faster than this, a shot would be gone before it was seen. */
const FASTEST_EFFECTS = 2;
/** Among more units than this, badges and the horde's poses rest for every other frame, while frames are this short. */
const THRONG = { units: 100, frameSeconds: 1 / 40 };

/** All that moves on the board. React says only that it exists: `play` poses and paints it afresh for each frame. */
export class Theatre extends Group {
  readonly #rig = new Rig();
  readonly #effects = new EffectPool();
  readonly #standees = new Standees(this.#effects);
  readonly #models = new ModelBatch();
  readonly #brush = new Brush();
  readonly #overlay = new TileOverlay();
  readonly battle = new BattleShow(this.#effects);
  /** What the tile overlay was last planned from. */
  #planned: unknown[] = [];
  #idleSeconds = 0;
  #isResting = false;

  constructor() {
    super();
    this.add(this.#models, this.#brush, this.#overlay);
  }

  get actors(): Actor[] {
    const isFighting = useStage.getState().stage?.battle;
    return [...this.#standees.all(), ...(isFighting ? this.battle.fighters.all() : [])];
  }

  /** The last frame showed the present stage, with the camera and the pieces at rest, and all of a paused battle. */
  get isSettled(): boolean {
    const { stage } = useStage.getState();
    const isCurrent = shallow([stage, useInteraction.getState()], this.#planned.slice(0, 2));
    const isCatchingUp = stage?.battle?.paused === true && !this.battle.isCaughtUp;
    return isCurrent && !isCatchingUp && !this.#rig.isMoving && !this.#standees.isMoving;
  }

  pick(ray: Ray): Picked {
    const { stage } = useStage.getState();
    return stage ? pickActors(ray, stage, this.actors) : NOTHING;
  }

  /** Returns whether there will be more to show in the next frame. */
  play(seconds: number, size: Size, sheet: Sheet): boolean {
    const { stage } = useStage.getState();
    const { quality, reducedMotion } = useSettings.getState();
    const allowance = ALLOWANCES[quality];
    const isLively = allowance.idleMotion && !reducedMotion;
    if (isLively) this.#idleSeconds += seconds;
    this.#effects.capacity = allowance.effects;
    this.#effects.density = reducedMotion ? CALM_DENSITY : allowance.density;

    this.visible = stage !== null;
    this.#standees.cast(stage);
    if (!stage) {
      sheet.begin(size);
      this.#rig.flyOver(size, this.#idleSeconds);
      return isLively;
    }

    const isHeld = stage.battle?.paused === true && this.battle.isCaughtUp;
    const elapsed = isHeld ? 0 : seconds * Math.min(stage.battle?.speed ?? 1, FASTEST_EFFECTS);
    const gliding = reducedMotion ? Infinity : seconds;
    this.#effects.now += elapsed;
    this.#rig.follow(stage, size, gliding, reducedMotion || isHeld ? 0 : this.#effects.tremor);
    this.#standees.pose(gliding, heldPiece(stage));
    this.battle.advance(stage, seconds, elapsed);
    if (isRehearsing(useReplayPlayer.getState()))
      for (const { pose } of this.battle.fighters.all()) pose.ghost = true;

    const { actors } = this;
    const isThrong = actors.length > THRONG.units && seconds < THRONG.frameSeconds;
    this.#isResting = isThrong && !this.#isResting && !isHeld && !this.#rig.isMoving;
    const beat = reducedMotion ? 0 : this.#effects.now;
    this.#draw(stage, actors, isLively, beat);
    if (!this.#isResting) {
      sheet.begin(size);
      this.#drawBadges(stage, sheet, beat, reducedMotion);
    }

    const isPlaying = !isHeld && (stage.battle !== null || this.#effects.isBusy);
    return isLively || isPlaying || this.#rig.isMoving || this.#standees.isMoving;
  }

  override dispose(): void {
    for (const part of [this.#models, this.#brush, this.#overlay]) part.dispose();
  }

  #draw(stage: Stage, actors: Actor[], isLively: boolean, beat: number): void {
    const interaction = useInteraction.getState();
    const brush = this.#brush;

    this.#models.begin(this.#idleSeconds, isLively);
    for (const { model, pose } of actors) this.#models.draw(model, pose);
    this.#models.end(ALLOWANCES[useSettings.getState().quality].triangles, this.#isResting);
    this.#lightTiles(stage, interaction);

    paintRoutes(brush, stage, interaction, this.#idleSeconds);
    paintMarkers(brush, stage, actors, interaction);
    if (stage.battle) this.battle.paint(brush, stage, beat);
    this.#effects.paint(brush);
    brush.flush();
  }

  #drawBadges(stage: Stage, sheet: Sheet, beat: number, isCalm: boolean): void {
    for (const standing of this.#standees.all()) drawPieceBadge(sheet, standing);
    if (stage.battle) this.battle.drawBadges(sheet, beat, isCalm);
    if (!stage.view.battle) drawWaveBadges(sheet, stage, useInteraction.getState());
  }

  #lightTiles(stage: Stage, interaction: Interaction): void {
    const { card } = useMatch.getState();
    const frame = stage.battle && this.battle.frame;
    const inputs = [stage, interaction, card, frame];
    if (shallow(inputs, this.#planned)) return;
    this.#planned = inputs;
    const plan = frame ? battlePlan(stage, frame, interaction, card) : prepPlan(stage, interaction, card);
    this.#overlay.show(stage.layout.plateau, { ...plan, squares: [...stage.ground, ...plan.squares] });
  }
}
