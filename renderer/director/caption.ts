import type { Side } from '../../sim/board/tile.ts';
import { TILE } from '../../sim/measures.ts';
import { isBossOrWarden } from '../store/subjects.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { nameOf, nameOfLook } from '../text/describe/index.ts';
import { t } from '../text/i18n.ts';
import type { Highlight } from './highlights.ts';
import { afflictionOf } from './builders.ts';
import type { Direction } from './director.ts';
import type { BattleSnapshot } from './snapshot.ts';
import type { Focus } from './focus.ts';

/** Without the director's camera, nothing shows which corner of the field a caption means, and the HUD already counts the front. */
export function isNews({ highlight, focus }: Direction): boolean {
  return highlight !== null || focus?.kind === 'plot';
}

export function captionOf({ highlight, focus, snapshot }: Direction): string | null {
  if (highlight) return highlightCaption(highlight, snapshot);
  return focus && focusCaption(focus, snapshot);
}

/** Summons are counted only where they fight alone, so that the count is that of the machines on the board. */
function countOf({ members }: Focus, side: Side): number {
  const units = members.filter((unit) => unit.side === side);
  return units.filter(({ look }) => look.kind !== 'summon').length || units.length;
}

function focusCaption(focus: Focus, snapshot: BattleSnapshot): string {
  const count = focus.members.length;
  switch (focus.kind) {
    case 'combat':
      return t(`director:combat.${isOutgrownDuel(focus) ? 'joined' : focus.scale}`, {
        first: sideName(focus, 0, snapshot),
        second: sideName(focus, 1, snapshot),
      });
    case 'front': {
      const [first, second] = [teamName(0, countOf(focus, 0), snapshot), hordeName(focus, snapshot)];
      return t(`director:front.${fieldKind(snapshot)}`, { first, second });
    }
    case 'plot':
      return t(`director:plot.${beaconAtStake(focus, snapshot)}`, { count });
    case 'pack':
      return t('director:pack', { count, family: nameOf('family', focus.members[0]?.look.livery ?? '') });
    case 'outbreak': {
      const [affliction = ''] = focus.members.flatMap((unit) => afflictionOf(unit) ?? []);
      return t('director:outbreak', { count, affliction: nameOf('status', affliction) });
    }
  }
}

function highlightCaption(highlight: Highlight, snapshot: BattleSnapshot): string {
  if ('look' in highlight)
    return t(`director:highlights.${highlight.kind}`, { name: nameOfLook(highlight.look) });
  return t(`director:highlights.${highlight.kind}.${fieldKind(snapshot)}`);
}

function fieldKind({ beacons }: BattleSnapshot): 'skirmish' | 'defence' {
  return beacons.length === 0 ? 'skirmish' : 'defence';
}

function sideName(focus: Focus, side: Side, snapshot: BattleSnapshot): string {
  const label = focus.labels[side];
  const count = countOf(focus, side);
  if (!label || label.of === 'team') return teamName(side, count, snapshot);
  if (label.of === 'unit') return nameOfLook(label.look);
  return t('director:kin', {
    count,
    kin: nameOf(shownRuleset().families.find(label.look.livery) ? 'family' : 'bond', label.look.livery),
  });
}

/** A duel that others have joined is not called one while it waits for its next word. */
function isOutgrownDuel({ scale, labels }: Focus): boolean {
  return scale === 'duel' && labels.some((label) => label?.of !== 'unit');
}

/** A boss or a warden is named beside the count of the rest. */
function hordeName(focus: Focus, snapshot: BattleSnapshot): string {
  const boss = focus.members.find(({ look }) => isBossOrWarden(look));
  const count = countOf(focus, 1) - Number(boss !== undefined);
  if (!boss) return teamName(1, count, snapshot);
  const name = nameOfLook(boss.look);
  return count > 0 ? t('director:escorted', { name, rest: teamName(1, count, snapshot) }) : name;
}

function teamName(side: Side, count: number, snapshot: BattleSnapshot): string {
  return t(`director:teams.${fieldKind(snapshot)}.${side}`, { count });
}

function beaconAtStake({ members }: Focus, { beacons }: BattleSnapshot): 'only' | 'west' | 'east' {
  const [west, east] = beacons.map(({ x }) => x).toSorted((a, b) => a - b);
  if (west === undefined || east === undefined) return 'only';
  return (members[0]?.x ?? 0) / TILE < (west + east) / 2 ? 'west' : 'east';
}
