/** What the editor's board shows of a drawing, and from where. */
import { Box3, Vector3 } from 'three';
import type { Layout } from '../../../sim/board/layout.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';
import type { Drawing, DrawnMap } from '../../../sim/drawing/drawing.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { routeFrom } from '../../../sim/board/flowField.ts';
import { routesOf, type Route } from '../../../sim/expedition/queries/routes.ts';
import { at, remembered } from '../../../sim/lookup.ts';
import type { Size } from '../../scene/camera/framing.ts';
import { groundView } from '../../scene/camera/groundView.ts';
import { AT_REST } from '../../scene/camera/orbit.ts';
import { ownRuleset } from '../../shownRuleset.ts';

/** Steeper than in battle, so that an obstacle hides little of the tile behind it. */
const PITCH = 0.14;
const INSETS = { top: 6, right: 6, bottom: 6, left: 6 };

export const layoutOf = remembered((map: DrawnMap): Layout => homeLayoutOf({ id: 'drawing', ...map }, 0));

/** In an upright room the board is turned, as in a match, so that the Rust comes from the top. */
export function boardView(room: Size, { width, depth }: Plateau) {
  const isTurned = room.height > room.width && width > depth;
  const bounds = new Box3(new Vector3(-1.1, 0, -0.7), new Vector3(width + 0.1, 0.6, depth - 0.2));
  const orbit = { ...AT_REST, pitch: PITCH, yaw: isTurned ? -Math.PI / 2 : 0 };
  return { ...groundView(room, { bounds, insets: INSETS, orbit }), isTurned };
}

/** The way on foot from every gate, and the ways of those in the wave that hover or fly. */
export function routesOfDrawing({ map, wave }: Pick<Drawing, 'map' | 'wave'>): Route[] {
  const layout = layoutOf(map);
  const onFoot = map.gates.flatMap((from, gate): Route[] => {
    const tiles = routeFrom(layout.plateau, from, at(layout.beacons, 0), 'walker');
    return tiles ? [{ gate, tiles, locomotion: 'walker', enemies: 0, boss: false }] : [];
  });
  const groups = wave
    .filter(({ enemy, gate }) => ownRuleset().enemies.find(enemy) && gate < map.gates.length)
    .map((group) => ({ ...group, bounty: 0 }));
  const ofWave = routesOf(ownRuleset(), { layout, wave: { groups, boss: null, openGates: [] } });
  return [...onFoot, ...ofWave.filter(({ locomotion }) => locomotion !== 'walker')];
}
