/** Views and shown boards for the scene's tests: a real match's view, with the board, pieces and wave that a test names. */
import { shownBoardOf } from '../../../renderer/scene/board/shownBoard.ts';
import { enemyKit, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { isRanged } from '../../../sim/blueprint/kit.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { createExpedition } from '../../../sim/expedition/create.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { ruleset } from '../../support/ruleset.ts';

const recruit = (fits) => ruleset.units.all.find(({ id }) => fits(recruitKit(ruleset, id, 1))).id;
const enemy = (locomotion) =>
  ruleset.enemies.all.find(({ id }) => enemyKit(ruleset, id).locomotion === locomotion).id;

export const BRAWLER = recruit((kit) => !isRanged(kit) && kit.locomotion === 'walker' && kit.base.move > 0);
export const GUNNER = recruit(
  ({ weapons: [gun] }) => gun?.type === 'kinetic' && gun.range.max >= 3 && /lane|line/.test(gun.range.shape),
);
export const ITEM = ruleset.items.all[0].id;
export const WALKER = enemy('walker');
export const FLYER = enemy('flyer');

export const ROWS = [
  '...........',
  '...........',
  '...^...o...',
  '...........',
  '.....#.....',
  '...........',
  '...........',
];

export const posted = (x, z, facing = 'east') => ({ on: 'board', tile: { x, z }, facing });
export const benched = (slot) => ({ on: 'bench', slot });
export const machine = (id, of, place, items = []) => ({
  id,
  kind: 'unit',
  of,
  level: 1,
  place,
  items,
  paid: 2,
});
export const item = (id, place) => ({ id, kind: 'item', of: ITEM, level: 1, place, paid: 1 });
export const group = (id, gate, count = 3, second = 0) => ({ enemy: id, gate, count, second, bounty: 0 });

export function prepView({ pieces = [], groups = [group(WALKER, 1)], seats = 1, you = 0, layout = {} } = {}) {
  const match = createExpedition(ruleset, {
    seed: 'scene',
    difficulty: 'normal',
    length: 'full',
    timers: false,
    seats: Array.from({ length: seats }, (_, seat) => ({ name: `Seat ${seat}`, kind: 'human' })),
    doctrine: ruleset.expedition.defaultDoctrine,
  });
  const view = structuredClone(viewOf(match, you));
  for (const seat of view.seats) {
    seat.pieces = seat.seat === you ? pieces : [];
    seat.wave = { groups, boss: null, openGates: [...new Set(groups.map(({ gate }) => gate))] };
    seat.layout = {
      plateau: createPlateau('test', ROWS),
      zones: [{ seat: seat.seat, from: 1, to: 9, mirrored: false }],
      beacons: [{ x: 0, z: 3 }],
      gates: [1, 3, 5].map((z) => ({ x: 10, z })),
      ...layout,
    };
  }
  return view;
}

export const prepBoard = (options) => shownBoardOf(prepView(options), options?.you ?? 0, null);

export const interaction = (state) => ({
  selected: null,
  hovered: null,
  hoveredTile: null,
  gesture: { kind: 'none' },
  ...state,
});

export const unitFrame = (id, x, z, fields = {}) => ({
  id,
  look: recruitKit(ruleset, BRAWLER, 1).look,
  side: 0,
  seat: 0,
  piece: id,
  x: x * 1024,
  z: z * 1024,
  facing: 'east',
  health: 100,
  maxHealth: 100,
  shield: 0,
  charge: 50,
  move: 2,
  holdsTile: true,
  tileX: x,
  tileZ: z,
  range: 1,
  target: 0,
  channel: 0,
  statuses: [],
  brownOut: false,
  plotting: false,
  gauge: null,
  wreck: null,
  ...fields,
});

export const enemyFrame = (id, x, z) =>
  unitFrame(id, x, z, { look: enemyKit(ruleset, WALKER).look, side: 1, piece: 0, holdsTile: false });

export const frameAt = (tick, units = [], events = [], marks = []) => ({
  tick,
  units,
  events,
  marks,
  forces: [],
  waiting: 0,
  plot: 0,
  arrivals: 0,
  assault: null,
});

export function battleBoard() {
  const view = prepView();
  const fields = [{ layout: view.seats[0].layout, seats: [0] }];
  const battle = { id: 1, kind: 'wave', fields, limit: 900, paused: false, speed: 1, skipping: false };
  return shownBoardOf({ ...view, phase: 'battle', battle }, 0, 0);
}
