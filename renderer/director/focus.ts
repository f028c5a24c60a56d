/** The sticky state of a focus, and the one mechanism that locks, fills, counts, promotes and holds it. */
import type { FocusKind } from '../../content/schema/directorTuning.ts';
import type { Look } from '../../sim/blueprint/kit.ts';
import { toTicks } from '../../sim/measures.ts';
import type { UnitFrame } from '../../sim/battle/view/frame.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { BUILDERS, type Candidate } from './builders.ts';
import type { BattleSnapshot } from './snapshot.ts';

export type Scale = 'duel' | 'clash' | 'battle' | 'melee';

/** What a side is called. It only ever widens, from one unit to a foundry or family to a whole team. */
export type SideLabel =
  { of: 'unit'; id: number; look: Look } | { of: 'livery'; look: Look } | { of: 'team' };

export interface Focus {
  kind: FocusKind;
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

export function lock(candidate: Candidate, { frame }: BattleSnapshot): Focus {
  const { tick } = frame;
  const empty: Focus = {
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
  const focus = follow(addMembers(empty, candidate.units));
  return { ...focus, scale: scaleOf(focus) };
}

export function continues(focus: Focus, { kind, units }: Candidate): boolean {
  return (
    kind === focus.kind &&
    (kind === 'front' || units.some(({ id }) => focus.members.some((member) => member.id === id)))
  );
}

/** Brings a focus up to date with a new snapshot. Null once it is over. */
export function hold(focus: Focus, candidates: Candidate[], snapshot: BattleSnapshot): Focus | null {
  const { keeps, isOver } = BUILDERS[focus.kind];
  const { tick } = snapshot.frame;
  const found = candidates.filter((candidate) => continues(focus, candidate));
  const members = focus.members.flatMap(({ id }) => snapshot.standing.get(id) ?? []).filter(keeps);
  const counted = addMembers(
    { ...focus, members, metAt: found.length > 0 ? tick : focus.metAt },
    found.flatMap(({ units }) => units),
  );
  return isOver(counted.members, tick - counted.metAt, snapshot) ? null : promote(follow(counted), tick);
}

function addMembers(focus: Focus, units: UnitFrame[]): Focus {
  const members = new Map(focus.members.map((unit) => [unit.id, unit]));
  const labels: Focus['labels'] = [...focus.labels];
  for (const unit of units) {
    members.set(unit.id, unit);
    labels[unit.side] = widened(labels[unit.side], unit);
  }
  return { ...focus, members: [...members.values()], labels };
}

function widened(label: SideLabel | null, { id, look }: UnitFrame): SideLabel {
  if (!label) return { of: 'unit', id, look };
  if (label.of === 'team' || (label.of === 'unit' && label.id === id)) return label;
  // A design's paint is only paint, and names no foundry.
  const isAlike =
    label.look.livery === look.livery && look.name === undefined && label.look.name === undefined;
  return isAlike ? { of: 'livery', look } : { of: 'team' };
}

/** A warden comes first. When the followed unit falls, the sturdiest member takes over. */
function follow(focus: Focus): Focus {
  const warden = focus.members.find(({ look }) => look.role === 'warden');
  if (warden) return { ...focus, followed: warden.id };
  if (focus.members.some(({ id }) => id === focus.followed)) return focus;
  const [next] = focus.members.toSorted((a, b) => b.health - a.health);
  return { ...focus, followed: next?.id ?? 0 };
}

/** Once either side has been a group, it is never a duel again. */
function scaleOf({ members, labels }: Focus): Scale {
  if (labels.every((label) => label?.of === 'unit')) return 'duel';
  const { scales } = shownRuleset().director;
  if (members.length <= scales.clash) return 'clash';
  return members.length <= scales.battle ? 'battle' : 'melee';
}

/** A focus that has gone quiet keeps its word, since another focus may be about to replace it. */
function promote(focus: Focus, tick: number): Focus {
  const wanted = scaleOf(focus);
  if (wanted === focus.scale) return { ...focus, rescalingSince: null };
  const since = focus.rescalingSince ?? tick;
  const isDue = tick - since >= toTicks(shownRuleset().director.scaleSeconds) && focus.metAt === tick;
  return isDue
    ? { ...focus, scale: wanted, scaledAt: tick, rescalingSince: null }
    : { ...focus, rescalingSince: since };
}
