import type { Frame, UnitFrame } from '../../sim/battle/view/frame.ts';
import type { BoardView } from '../../sim/api/expeditionView.ts';
import type { Look } from '../../sim/blueprint/kit.ts';
import { isSameSubject, type Subject } from './interaction.ts';

export function subjectOf({ id, seat, piece }: UnitFrame): Subject {
  return piece ? { kind: 'piece', seat, piece } : { kind: 'fighter', unit: id };
}

export function unitOf(frame: Frame, subject: Subject | null): UnitFrame | undefined {
  return subject ? frame.units.find((unit) => isSameSubject(subjectOf(unit), subject)) : undefined;
}

export function isRustUnit({ look }: UnitFrame): boolean {
  return look.kind !== 'machine' && look.kind !== 'summon';
}

export function isBossOrWarden({ kind, role }: Look): boolean {
  return kind === 'boss' || role === 'warden';
}

type Commander = Pick<BoardView, 'you' | 'battle'>;

/** The player leaked, and casts through the helpers' machines in this joint defence. */
export function onlyCasts({ you, battle }: Commander): boolean {
  return battle?.fields.some(({ casters }) => casters?.some((seat) => seat === you)) ?? false;
}

/** A teammate's reserve is no piece of the field that it dropped on, and takes no orders. */
export function takesOrdersFrom({ seat, look, piece, wreck }: UnitFrame, view: Commander): boolean {
  return look.kind === 'machine' && piece !== 0 && !wreck && (seat === view.you || onlyCasts(view));
}
