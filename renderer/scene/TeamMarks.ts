import { wishersOf } from '../../sim/expedition/team/wishes.ts';
import { at } from '../../sim/lookup.ts';
import { modelOf } from '../models/model.ts';
import { createPose, type Pose } from '../models/pose.ts';
import type { Interaction } from '../store/interaction.ts';
import { teamText } from '../text/teamwork.ts';
import { headingOf, type Actor } from './actors/actor.ts';
import type { ModelBatch } from './actors/ModelBatch.ts';
import { anchorAt, anchorOver, anchorUnder, type Anchor } from './badges/anchor.ts';
import type { BadgeCanvas } from './badges/BadgeCanvas.ts';
import { aimedDrop, plannedDrops, type PlannedDrop } from './board/reserves.ts';
import { ownPiece, type ShownBoard } from './board/shownBoard.ts';
import type { Brush } from './paint/Brush.ts';
import { COLOURS, SEAT_COLOURS } from './paint/palette.ts';
import { topAt } from './world/heights.ts';

const RING_RADIUS = 0.56;
/** In tiles. A ghost hangs over its tile, which a machine may stand on. */
const GHOST_LIFT = 0.35;
const LABEL_FRONT = 0.3;
/** In ems, to clear a machine's pin and bar. */
const LABEL_DROP = 1.25;
/** Of a player's name, in characters. A label must not cover the next tiles. */
const MOST_LETTERS = 10;

const colourOf = (seat: number) => COLOURS[at(SEAT_COLOURS, seat)];

/** What teammates have to do with a board: the reserves that are to drop on it or have dropped, and who wants what. */
export class TeamMarks {
  #drops: (PlannedDrop & { pose: Pose })[] = [];

  plan(board: ShownBoard, { gesture, hoveredTile }: Interaction): void {
    this.#drops = plannedDrops(board, aimedDrop(board, gesture, hoveredTile)).map((drop) => {
      const { x, z } = drop.tile;
      const [y, heading] = [topAt(board.layout.plateau, x, z), headingOf(drop.facing)];
      return {
        ...drop,
        pose: { ...createPose(), x, y, z, lift: GHOST_LIFT, heading, aim: heading, ghost: true },
      };
    });
  }

  draw(models: ModelBatch): void {
    for (const { kit, pose } of this.#drops) models.draw(modelOf(kit.look), pose);
  }

  paint(brush: Brush, actors: Actor[]): void {
    const ring = (pose: Pose, sender: number) => {
      brush.stamp('disc', pose, RING_RADIUS, colourOf(sender), 0.45);
      brush.stamp('ring', pose, RING_RADIUS, colourOf(sender));
    };
    for (const { pose, sender } of this.#drops) ring(pose, sender);
    for (const { unit, pose, isPresent } of actors)
      if (isPresent && unit?.look.sentBy !== undefined) ring(pose, unit.look.sentBy);
  }

  drawBadges(canvas: BadgeCanvas, board: ShownBoard, actors: Actor[]): void {
    const { seats, you, phase } = board.view;
    if (seats.length === 1) return;
    const label = (key: 'from' | 'to' | 'wants', seat: number, { x, y, em }: Anchor, rise = 0) => {
      const name = shortened(at(seats, seat).name);
      canvas.label(teamText(`marks.${key}`, { name }), x, y - em * rise, em, COLOURS.ink, colourOf(seat));
    };
    for (const { sender, pose } of this.#drops)
      label('from', sender, anchorAt(pose.x, pose.y, pose.z + LABEL_FRONT));

    const { reserve } = board.seat;
    for (const actor of actors) {
      const { unit, subject, isPresent } = actor;
      if (isPresent && unit?.look.sentBy !== undefined)
        label('from', unit.look.sentBy, anchorUnder(actor), -LABEL_DROP);
      const piece = phase === 'prep' ? ownPiece(board, subject) : undefined;
      if (!piece || piece.kind === 'summon') continue;
      if (piece.id === reserve?.piece) label('to', reserve.seat, anchorOver(actor), 0.5);
      if (!board.canArrange || piece.place.on === 'board') continue;
      const [wisher] = wishersOf(seats, you, piece);
      if (wisher) label('wants', wisher.seat, anchorOver(actor), 0.5);
    }
  }
}

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : name;
}
