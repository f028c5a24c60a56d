import type { Frame, UnitFrame } from '../../sim/battle/view/frame.ts';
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

export function takesOrdersFrom(unit: UnitFrame, seat: number | null): boolean {
  return unit.seat === seat && unit.look.kind === 'machine' && !unit.wreck;
}
