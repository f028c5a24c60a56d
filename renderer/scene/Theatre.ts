import { Group, Vector3 } from 'three';
import { shallow } from 'zustand/shallow';
import { previewEarthworks } from '../../sim/expedition/queries/earthworks.ts';
import type { Route } from '../../sim/expedition/queries/routes.ts';
import type { Point } from '../hud/notices.ts';
import { isSameSubject, useInteraction } from '../store/interaction.ts';
import { useMatch } from '../store/match.ts';
import { useSettings } from '../store/settings.ts';
import { bodyOf, type Actor } from './actors/actor.ts';
import { Standees } from './actors/Standees.ts';
import { drawPieceBadge, drawWaveBadges } from './badges/prepBadges.ts';
import type { Sheet } from './badges/Sheet.ts';
import { BattleShow } from './BattleShow.ts';
import type { Size } from './camera/framing.ts';
import { rayThrough } from './camera/lens.ts';
import { Rig } from './camera/Rig.ts';
import { EffectPool } from './effects/EffectPool.ts';
import { heldPiece } from './input/hand.ts';
import { NOTHING, pick, type Picked } from './input/pick.ts';
import { ModelBatch } from './models/ModelBatch.ts';
import { battlePlan } from './overlays/battlePlan.ts';
import { paintBrackets, paintEarthwork, paintFacing, paintMarker, paintRoutes } from './overlays/ground.ts';
import { prepPlan } from './overlays/prepPlan.ts';
import { TileOverlay } from './overlays/TileOverlay.ts';
import { Brush } from './paint/Brush.ts';
import { COLOURS } from './paint/palette.ts';
import { ALLOWANCES, CALM_DENSITY } from './quality.ts';
import { toHome } from './stage/arrangement.ts';
import { isRouteOf } from './stage/pen.ts';
import { packOn, type Stage } from './stage/stage.ts';
import { useStage } from './stage/store.ts';

/** Faster than this, a shot would be gone before it was seen. */
const FASTEST_EFFECTS = 2;

/** All that moves on the board. React says only that it exists: `play` poses and paints it afresh for each frame. */
export class Theatre extends Group {
  readonly #rig = new Rig();
  readonly #effects = new EffectPool();
  readonly #standees = new Standees(this.#effects);
  readonly #models = new ModelBatch();
  readonly #brush = new Brush();
  readonly #overlay = new TileOverlay();
  readonly battle = new BattleShow(this.#effects);
  #planned: unknown[] = [];
  #idleSeconds = 0;

  constructor() {
    super();
    this.add(this.#models, this.#brush, this.#overlay);
  }

  get actors(): Actor[] {
    const isFighting = useStage.getState().stage?.battle;
    return [...this.#standees.all(), ...(isFighting ? this.battle.fighters.all() : [])];
  }

  /** The last frame showed the present stage, with the camera and the pieces at rest. */
  get isSettled(): boolean {
    const inputs = [useStage.getState().stage, useInteraction.getState()];
    const isHeld = !useStage.getState().stage?.battle?.paused || this.battle.isCaughtUp;
    return (
      isHeld && shallow(inputs, this.#planned.slice(0, 2)) && !this.#rig.isMoving && !this.#standees.isMoving
    );
  }

  pickAt(point: Point): Picked {
    const { stage } = useStage.getState();
    if (!stage) return NOTHING;
    const figures = this.actors
      .filter(({ isPresent }) => isPresent)
      .map((actor) => ({
        subject: actor.subject,
        tile: actor.tile,
        feet: actor.pose,
        body: bodyOf(actor, new Vector3()),
        flies: actor.kit?.locomotion === 'flyer',
        size: actor.kit?.size ?? 1,
      }));
    return pick(rayThrough(point), { plateau: stage.layout.plateau, platforms: stage.platforms, figures });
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
    sheet.begin(size);
    if (!stage) {
      this.#rig.flyOver(size, this.#idleSeconds);
      return isLively;
    }

    const isHeld = stage.battle?.paused === true && this.battle.isCaughtUp;
    const elapsed = isHeld ? 0 : seconds * Math.min(stage.battle?.speed ?? 1, FASTEST_EFFECTS);
    const gliding = reducedMotion ? Infinity : seconds;
    this.#effects.now += elapsed;
    this.#rig.follow(stage, size, gliding);
    this.#standees.pose(gliding, heldPiece(stage));
    this.battle.advance(stage, seconds, elapsed);

    const beat = reducedMotion ? 0 : this.#effects.now;
    this.#drawActors(stage, isLively);
    this.#drawGround(stage);
    if (stage.battle) this.battle.paint(this.#brush, stage, beat);
    this.#effects.paint(this.#brush);
    this.#brush.flush();

    for (const standing of this.#standees.all()) drawPieceBadge(sheet, standing);
    if (stage.battle) this.battle.drawBadges(sheet, beat, reducedMotion);
    if (!stage.view.battle) drawWaveBadges(sheet, stage, useInteraction.getState().hoveredTile);

    const isPlaying = !isHeld && (stage.battle !== null || this.#effects.isBusy);
    return isLively || isPlaying || this.#rig.isMoving || this.#standees.isMoving;
  }

  override dispose(): void {
    for (const part of [this.#models, this.#brush, this.#overlay]) part.dispose();
  }

  #drawActors({ layout, bench }: Stage, isLively: boolean): void {
    const { selected, gesture } = useInteraction.getState();
    this.#models.begin(this.#idleSeconds, isLively);
    for (const actor of this.actors) {
      this.#models.draw(actor.model, actor.pose);
      if (!actor.isPresent) continue;
      if (actor.kit && !(gesture.kind === 'dragging' && actor.pose.lift > 0)) paintMarker(this.#brush, actor);
      const isPosted = actor.side === 0 && actor.pose.z < bench.z - 1 && actor.pose.wreck === 0;
      if (actor.kit && isPosted && actor.pose.lift === 0) paintFacing(this.#brush, actor);
      if (selected && gesture.kind !== 'dragging' && isSameSubject(actor.subject, selected)) {
        paintBrackets(this.#brush, layout.plateau, actor.pose, COLOURS.gold);
      }
    }
    this.#models.end();
  }

  #drawGround(stage: Stage): void {
    const interaction = useInteraction.getState();
    const { card } = useMatch.getState();
    const frame = stage.battle && this.battle.frame;
    const inputs = [stage, interaction, card, frame];
    if (!shallow(inputs, this.#planned)) {
      this.#planned = inputs;
      const plan = frame ? battlePlan(stage, frame, interaction, card) : prepPlan(stage, interaction, card);
      this.#overlay.show(stage.layout.plateau, plan);
    }

    const { gesture, hoveredTile } = interaction;
    const square = gesture.kind === 'reshaping' ? stage.view.own?.earthworks[0] : undefined;
    const preview =
      square && hoveredTile && previewEarthworks(stage.seat, toHome(stage.berth, hoveredTile), square);
    const pack = packOn(stage, hoveredTile);
    const focus = pack && ((route: Route) => isRouteOf(pack, route));
    paintRoutes(this.#brush, stage, preview ? preview.routes : stage.routes, this.#idleSeconds, focus);
    if (preview && !preview.objection) paintEarthwork(this.#brush, hoveredTile, square);
    if (hoveredTile) paintBrackets(this.#brush, stage.layout.plateau, hoveredTile, COLOURS.white);
  }
}
