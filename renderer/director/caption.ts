import type { Side } from '../../sim/board/tile.ts';
import { TILE } from '../../sim/measures.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { nameOf, nameOfLook } from '../text/describe/index.ts';
import { t } from '../text/i18n.ts';
import type { Beat } from './beats.ts';
import { afflictionOf } from './builders.ts';
import type { Direction } from './director.ts';
import type { BattleSnapshot } from './snapshot.ts';
import { countOf, type Scene } from './heldScene.ts';

export function captionOf({ beat, scene, snapshot }: Direction): string | null {
  if (beat) return beatCaption(beat, snapshot);
  return scene && sceneCaption(scene, snapshot);
}

export function sceneCaption(scene: Scene, snapshot: BattleSnapshot): string {
  const count = scene.members.length;
  switch (scene.kind) {
    case 'combat':
      return t(`director:combat.${isOutgrownDuel(scene) ? 'joined' : scene.scale}`, {
        first: sideName(scene, 0, snapshot),
        second: sideName(scene, 1, snapshot),
      });
    case 'front': {
      const [first, second] = [campName(0, countOf(scene, 0), snapshot), hordeName(scene, snapshot)];
      return t(`director:front.${fieldKind(snapshot)}`, { first, second });
    }
    case 'plot':
      return t(`director:plot.${beaconAtStake(scene, snapshot)}`, { count });
    case 'pack':
      return t('director:pack', { count, family: nameOf('family', scene.members[0]?.look.livery ?? '') });
    case 'outbreak': {
      const [affliction = ''] = scene.members.flatMap((unit) => afflictionOf(unit) ?? []);
      return t('director:outbreak', { count, affliction: nameOf('status', affliction) });
    }
  }
}

function beatCaption(beat: Beat, snapshot: BattleSnapshot): string {
  if ('look' in beat) return t(`director:beats.${beat.kind}`, { name: nameOfLook(beat.look) });
  return t(`director:beats.${beat.kind}.${fieldKind(snapshot)}`);
}

function fieldKind({ beacons }: BattleSnapshot): 'skirmish' | 'defence' {
  return beacons.length === 0 ? 'skirmish' : 'defence';
}

function sideName(scene: Scene, side: Side, snapshot: BattleSnapshot): string {
  const label = scene.labels[side];
  const count = countOf(scene, side);
  if (!label || label.of === 'camp') return campName(side, count, snapshot);
  if (label.of === 'unit') return nameOfLook(label.look);
  return t('director:kin', {
    count,
    kin: nameOf(shownRuleset().families.find(label.look.livery) ? 'family' : 'bond', label.look.livery),
  });
}

/** A duel that others have joined is not called one while it waits for its next word. */
function isOutgrownDuel({ scale, labels }: Scene): boolean {
  return scale === 'duel' && labels.some((label) => label?.of !== 'unit');
}

/** A boss is named beside the count of the rest. */
function hordeName(scene: Scene, snapshot: BattleSnapshot): string {
  const boss = scene.members.find(({ look }) => look.kind === 'boss');
  const count = countOf(scene, 1) - Number(boss !== undefined);
  if (!boss) return campName(1, count, snapshot);
  const name = nameOfLook(boss.look);
  return count > 0 ? t('director:escorted', { name, rest: campName(1, count, snapshot) }) : name;
}

function campName(side: Side, count: number, snapshot: BattleSnapshot): string {
  return t(`director:camps.${fieldKind(snapshot)}.${side}`, { count });
}

function beaconAtStake({ members }: Scene, { beacons }: BattleSnapshot): 'only' | 'west' | 'east' {
  const [west, east] = beacons.map(({ x }) => x).toSorted((a, b) => a - b);
  if (west === undefined || east === undefined) return 'only';
  return (members[0]?.x ?? 0) / TILE < (west + east) / 2 ? 'west' : 'east';
}
