/** The sticky state of a scene, and the one mechanism that locks, enrols, counts, promotes and holds it. */
import type { SceneKind } from '../../content/schema/directorTuning.ts';
import type { Look } from '../../sim/blueprint/kit.ts';
import type { Side } from '../../sim/board/tile.ts';
import { toTicks } from '../../sim/measures.ts';
import type { UnitFrame } from '../../sim/battle/view/frame.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { BUILDERS, type Candidate } from './builders.ts';
import type { BattleSnapshot } from './snapshot.ts';

export type Scale = 'duel' | 'clash' | 'battle' | 'melee';

/** What a side is called. It only ever widens, from one unit to a foundry or family to a whole camp. */
export type SideLabel =
  { of: 'unit'; id: number; look: Look } | { of: 'livery'; look: Look } | { of: 'camp' };

export interface Scene {
  kind: SceneKind;
  lockedAt: number;
  /** When its builder last found it. */
  metAt: number;
  members: UnitFrame[];
  /** By side. The first team always comes first, so sides cannot swap. */
  labels: [SideLabel | null, SideLabel | null];
  scale: Scale;
  scaledAt: number;
  /** Since when the counts have called for another word. */
  rescalingSince: number | null;
  followed: number;
}

export function countOf({ members }: Scene, side: Side): number {
  return members.filter((unit) => unit.side === side).length;
}

export function lock(candidate: Candidate, { frame }: BattleSnapshot): Scene {
  const { tick } = frame;
  const empty: Scene = {
    kind: candidate.kind,
    lockedAt: tick,
    metAt: tick,
    members: [],
    labels: [null, null],
    scale: 'duel',
    scaledAt: tick,
    rescalingSince: null,
    followed: 0,
  };
  const scene = follow(enrol(empty, candidate.units));
  return { ...scene, scale: scaleOf(scene) };
}

export function continues(scene: Scene, { kind, units }: Candidate): boolean {
  return (
    kind === scene.kind &&
    (kind === 'front' || units.some(({ id }) => scene.members.some((member) => member.id === id)))
  );
}

/** Brings a scene up to date with a new snapshot. Null once it is over. */
export function hold(scene: Scene, candidates: Candidate[], snapshot: BattleSnapshot): Scene | null {
  const { keeps, isOver } = BUILDERS[scene.kind];
  const { tick } = snapshot.frame;
  const found = candidates.filter((candidate) => continues(scene, candidate));
  const members = scene.members.flatMap(({ id }) => snapshot.standing.get(id) ?? []).filter(keeps);
  const counted = enrol(
    { ...scene, members, metAt: found.length > 0 ? tick : scene.metAt },
    found.flatMap(({ units }) => units),
  );
  return isOver(counted.members, tick - counted.metAt, snapshot) ? null : promote(follow(counted), tick);
}

function enrol(scene: Scene, units: UnitFrame[]): Scene {
  const members = new Map(scene.members.map((unit) => [unit.id, unit]));
  const labels: Scene['labels'] = [...scene.labels];
  for (const unit of units) {
    members.set(unit.id, unit);
    labels[unit.side] = widened(labels[unit.side], unit);
  }
  return { ...scene, members: [...members.values()], labels };
}

function widened(label: SideLabel | null, { id, look }: UnitFrame): SideLabel {
  if (!label) return { of: 'unit', id, look };
  if (label.of === 'camp' || (label.of === 'unit' && label.id === id)) return label;
  // A design's paint is only paint, and names no foundry.
  const isKin = label.look.livery === look.livery && look.name === undefined && label.look.name === undefined;
  return isKin ? { of: 'livery', look } : { of: 'camp' };
}

/** When the followed unit falls, the sturdiest member takes over. */
function follow(scene: Scene): Scene {
  if (scene.members.some(({ id }) => id === scene.followed)) return scene;
  const [heir] = scene.members.toSorted((a, b) => b.health - a.health);
  return { ...scene, followed: heir?.id ?? 0 };
}

/** Once either side has been a group, it is never a duel again. */
function scaleOf({ members, labels }: Scene): Scale {
  if (labels.every((label) => label?.of === 'unit')) return 'duel';
  const { scales } = shownRuleset().director;
  if (members.length <= scales.clash) return 'clash';
  return members.length <= scales.battle ? 'battle' : 'melee';
}

/** A scene that has gone quiet keeps its word, since another scene may be about to replace it. */
function promote(scene: Scene, tick: number): Scene {
  const wanted = scaleOf(scene);
  if (wanted === scene.scale) return { ...scene, rescalingSince: null };
  const since = scene.rescalingSince ?? tick;
  const isDue = tick - since >= toTicks(shownRuleset().director.scaleSeconds) && scene.metAt === tick;
  return isDue
    ? { ...scene, scale: wanted, scaledAt: tick, rescalingSince: null }
    : { ...scene, rescalingSince: since };
}
