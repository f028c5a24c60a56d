import type { Side } from '../../sim/board/tile.ts';
import { TILE } from '../../sim/measures.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { nameOf, nameOfLook } from '../text/describe/index.ts';
import { t } from '../text/i18n.ts';
import type { Beat } from './beats.ts';
import { afflictionOf } from './builders.ts';
import type { Direction } from './director.ts';
import type { Picture } from './picture.ts';
import { countOf, type Scene } from './scoreboard.ts';

export function captionOf({ beat, scene, picture }: Direction): string | null {
  if (beat) return beatCaption(beat, picture);
  return scene && sceneCaption(scene, picture);
}

export function sceneCaption(scene: Scene, picture: Picture): string {
  const count = scene.members.length;
  switch (scene.kind) {
    case 'combat':
      return t(`director:combat.${isOutgrownDuel(scene) ? 'joined' : scene.scale}`, {
        first: sideName(scene, 0, picture),
        second: sideName(scene, 1, picture),
      });
    case 'front': {
      const [first, second] = [campName(0, countOf(scene, 0), picture), hordeName(scene, picture)];
      return t(`director:front.${fieldKind(picture)}`, { first, second });
    }
    case 'plot':
      return t(`director:plot.${beaconAtStake(scene, picture)}`, { count });
    case 'pack':
      return t('director:pack', { count, family: nameOf('family', scene.members[0]?.look.livery ?? '') });
    case 'outbreak': {
      const [affliction = ''] = scene.members.flatMap((unit) => afflictionOf(unit) ?? []);
      return t('director:outbreak', { count, affliction: nameOf('status', affliction) });
    }
  }
}

function beatCaption(beat: Beat, picture: Picture): string {
  if ('look' in beat) return t(`director:beats.${beat.kind}`, { name: nameOfLook(beat.look) });
  return t(`director:beats.${beat.kind}.${fieldKind(picture)}`);
}

function fieldKind({ beacons }: Picture): 'skirmish' | 'defence' {
  return beacons.length === 0 ? 'skirmish' : 'defence';
}

function sideName(scene: Scene, side: Side, picture: Picture): string {
  const banner = scene.banners[side];
  const count = countOf(scene, side);
  if (!banner || banner.of === 'camp') return campName(side, count, picture);
  if (banner.of === 'unit') return nameOfLook(banner.look);
  return t('director:kin', {
    count,
    kin: nameOf(shownRuleset().families.find(banner.look.livery) ? 'family' : 'bond', banner.look.livery),
  });
}

/** A duel that others have joined is not called one while it waits for its next word. */
function isOutgrownDuel({ scale, banners }: Scene): boolean {
  return scale === 'duel' && banners.some((banner) => banner?.of !== 'unit');
}

/** A boss is named beside the count of the rest. */
function hordeName(scene: Scene, picture: Picture): string {
  const boss = scene.members.find(({ look }) => look.kind === 'boss');
  const count = countOf(scene, 1) - Number(boss !== undefined);
  if (!boss) return campName(1, count, picture);
  const name = nameOfLook(boss.look);
  return count > 0 ? t('director:escorted', { name, rest: campName(1, count, picture) }) : name;
}

function campName(side: Side, count: number, picture: Picture): string {
  return t(`director:camps.${fieldKind(picture)}.${side}`, { count });
}

function beaconAtStake({ members }: Scene, { beacons }: Picture): 'only' | 'west' | 'east' {
  const [west, east] = beacons.map(({ x }) => x).toSorted((a, b) => a - b);
  if (west === undefined || east === undefined) return 'only';
  return (members[0]?.x ?? 0) / TILE < (west + east) / 2 ? 'west' : 'east';
}
