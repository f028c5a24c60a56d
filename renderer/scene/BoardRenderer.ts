import { Group, type Ray } from 'three';
import { shallow } from 'zustand/shallow';
import { useInteraction, type Interaction } from '../store/interaction.ts';
import { useSettings } from '../store/settings.ts';
import type { Actor } from './actors/actor.ts';
import { Outpost } from './Outpost.ts';
import { PlacedPieces } from './PlacedPieces.ts';
import { SalvageMarks } from './SalvageMarks.ts';
import { TeamMarks } from './TeamMarks.ts';
import { ThreatMarks } from './ThreatMarks.ts';
import { drawPieceBadge, drawRefitMark, drawWaveBadges } from './badges/prepBadges.ts';
import type { BadgeCanvas } from './badges/BadgeCanvas.ts';
import { BattleRenderer } from './BattleRenderer.ts';
import type { Size } from './camera/framing.ts';
import { CameraRig } from './camera/CameraRig.ts';
import { EffectPool } from './effects/EffectPool.ts';
import { pickActors } from './input/pickActors.ts';
import { heldPiece } from './input/hand.ts';
import { NOTHING, type Picked } from './input/pick.ts';
import { ModelBatch } from './actors/ModelBatch.ts';
import { showTitleCard } from './moments/store.ts';
import { battlePlan } from './overlays/battlePlan.ts';
import { paintMarkers } from './overlays/markers.ts';
import { prepPlan } from './overlays/prepPlan.ts';
import { placedThatTake } from './overlays/refitPlan.ts';
import { paintRoutes } from './overlays/routes.ts';
import { TileOverlay } from './overlays/TileOverlay.ts';
import { Brush } from './paint/Brush.ts';
import { ALLOWANCES, CALM_DENSITY } from './quality.ts';
import type { ShownBoard } from './board/shownBoard.ts';
import type { BoardSource } from './board/source.ts';

/** Faster than this, a shot would be gone before it was seen. */
const FASTEST_EFFECTS = 2;

/** All that moves on the board. React says only that it exists: `play` poses and paints it afresh for each frame. */
export class BoardRenderer extends Group {
  readonly #rig = new CameraRig();
  readonly #effects = new EffectPool();
  readonly #placedPieces = new PlacedPieces(this.#effects);
  readonly #outpost = new Outpost(this.#effects);
  readonly #teamMarks = new TeamMarks();
  readonly #salvageMarks = new SalvageMarks(this.#effects);
  readonly models = new ModelBatch();
  readonly #brush = new Brush();
  readonly #overlay = new TileOverlay();
  readonly battle = new BattleRenderer(this.#effects);
  readonly threatMarks = new ThreatMarks(this.battle.fighters);
  #source: BoardSource | null = null;
  /** What the tile overlay was last planned from. */
  #planned: unknown[] = [];
  #idleSeconds = 0;
  #isBattleCameraAsked = false;

  constructor() {
    super();
    this.add(this.models, this.#brush, this.#overlay);
  }

  /** Shows this source from now on. Returns the function that stops listening to it. */
  follow(source: BoardSource): () => void {
    this.#source = source;
    return this.battle.follow(source);
  }

  get #board(): ShownBoard | null {
    return this.#source?.store.getState().board ?? null;
  }

  get actors(): Actor[] {
    const isFighting = this.#board?.battle;
    return [...this.#placedPieces.all(), ...(isFighting ? this.battle.fighters.all() : [])];
  }

  /** The last frame showed the present board, with the camera and the pieces at rest, and all of a paused battle. */
  get isSettled(): boolean {
    const board = this.#board;
    const isCurrent = shallow([board, useInteraction.getState()], this.#planned.slice(0, 2));
    const isCatchingUp = board?.battle?.paused === true && !this.battle.isCaughtUp;
    return isCurrent && !isCatchingUp && !this.#rig.isMoving && !this.#placedPieces.isMoving;
  }

  pick(ray: Ray): Picked {
    const board = this.#board;
    return board && !board.nextSites ? pickActors(ray, board, this.actors) : NOTHING;
  }

  /** Returns whether there will be more to show in the next frame. */
  play(seconds: number, size: Size, badgeCanvas: BadgeCanvas): boolean {
    const hasMore = this.#source?.advance?.(seconds) ?? false;
    const board = this.#board;
    const { quality, reducedMotion } = useSettings.getState();
    const allowance = ALLOWANCES[quality];
    const isLively = allowance.idleMotion && !reducedMotion;
    if (isLively) this.#idleSeconds += seconds;
    this.#effects.capacity = allowance.effects;
    this.#effects.isCalm = reducedMotion;
    this.#effects.density = reducedMotion ? CALM_DENSITY : allowance.density;

    this.visible = board !== null;
    this.#placedPieces.show(board);
    const { moments } = this.battle;
    if (!board) {
      this.models.empty();
      moments.watch(null, null);
      showTitleCard(null);
      badgeCanvas.begin(size);
      this.#rig.flyOver(size, this.#idleSeconds);
      return isLively;
    }

    // A big moment plays to its end, or a replay would stop halfway through its last one.
    const isStaging = this.#effects.isStaging || moments.card !== null;
    const isHeld = board.battle?.paused === true && this.battle.isCaughtUp && !isStaging;
    const pace = isHeld ? 0 : Math.min(board.battle?.speed ?? 1, FASTEST_EFFECTS);
    const elapsed = this.#effects.advance(seconds, pace);
    const gliding = reducedMotion ? Infinity : seconds;
    this.#fetchBattleCamera();
    this.#rig.follow(board, size, gliding, reducedMotion || isHeld ? 0 : this.#effects.tremor);
    this.#placedPieces.pose(gliding, heldPiece(board));
    this.battle.advance(board, seconds, elapsed);
    this.threatMarks.show(board, this.battle.frame);
    moments.watch(board, board.battle && this.battle.frame);
    showTitleCard(moments.card);
    this.#outpost.show(board, board.battle && this.battle.frame);
    this.#salvageMarks.show(board.battle && this.battle.fighters.all(), board.layout, reducedMotion);

    const { actors } = this;
    const pulseTime = reducedMotion ? 0 : this.#effects.realNow;
    this.#draw(board, actors, isLively, pulseTime);
    badgeCanvas.begin(size, board.battle !== null);
    this.threatMarks.drawSign(badgeCanvas, board);
    this.#drawBadges(board, badgeCanvas, pulseTime, reducedMotion);
    this.#teamMarks.drawBadges(badgeCanvas, board, actors);

    const isPlaying = !isHeld && (board.battle !== null || this.#effects.isBusy || isStaging);
    return hasMore || isLively || isPlaying || this.#rig.isMoving || this.#placedPieces.isMoving;
  }

  override dispose(): void {
    for (const part of [this.models, this.#brush, this.#overlay]) part.dispose();
  }

  /** The game is whole without it, where the file does not come. */
  #fetchBattleCamera(): void {
    if (this.#isBattleCameraAsked) return;
    this.#isBattleCameraAsked = true;
    import('./closeUps/BattleCamera.ts')
      .then(({ BattleCamera }) => (this.#rig.battleCamera = new BattleCamera(this.battle.fighters)))
      .catch(console.warn);
  }

  #draw(board: ShownBoard, actors: Actor[], isLively: boolean, pulseTime: number): void {
    const interaction = useInteraction.getState();
    const brush = this.#brush;

    this.#lightTiles(board, interaction);
    this.models.isPlain = useSettings.getState().quality === 'low';
    this.models.begin(this.#idleSeconds, isLively);
    for (const { model, pose } of actors) this.models.draw(model, pose);
    this.#placedPieces.mergingCopies.draw(this.models, this.#effects.now);
    this.#outpost.draw(this.models);
    this.#teamMarks.draw(this.models);
    this.#salvageMarks.draw(this.models);
    this.models.end(ALLOWANCES[useSettings.getState().quality].triangles);

    paintRoutes(brush, board, interaction, this.#idleSeconds);
    if (board.battle) this.battle.paint(brush, board, pulseTime);
    paintMarkers(brush, board, actors, interaction);
    this.#teamMarks.paint(brush, actors);
    this.threatMarks.paint(brush, pulseTime);
    this.#outpost.paintSmoke(brush, pulseTime);
    this.#effects.paint(brush);
    brush.flush();
  }

  #drawBadges(board: ShownBoard, badgeCanvas: BadgeCanvas, pulseTime: number, isCalm: boolean): void {
    if (board.nextSites) return;
    for (const actor of this.#placedPieces.all()) drawPieceBadge(badgeCanvas, actor);
    const { gesture } = useInteraction.getState();
    const takers = gesture.kind === 'refitting' ? placedThatTake(board, gesture) : [];
    for (const actor of this.#placedPieces.all())
      if (takers.includes(actor.placed)) drawRefitMark(badgeCanvas, actor);
    this.#outpost.drawBadge(badgeCanvas);
    if (board.battle) this.battle.drawBadges(badgeCanvas, pulseTime, isCalm);
    this.#salvageMarks.drawBadges(badgeCanvas);
    if (!board.view.battle && board.view.phase !== 'results')
      drawWaveBadges(badgeCanvas, board, useInteraction.getState());
  }

  #lightTiles(board: ShownBoard, interaction: Interaction): void {
    const card = this.#source?.store.getState().card ?? null;
    const frame = board.battle && this.battle.frame;
    const inputs = [board, interaction, card, frame];
    if (shallow(inputs, this.#planned)) return;
    this.#planned = inputs;
    this.#teamMarks.plan(board, interaction);
    const plan = frame ? battlePlan(board, frame, interaction, card) : prepPlan(board, interaction, card);
    this.#overlay.show(board.layout.plateau, { ...plan, squares: [...board.ground, ...plan.squares] });
  }
}
