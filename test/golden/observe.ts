/** What players can observe of a match, as text to pin. It reads views alone, so the shape of the state may change. */
import { createHash } from 'node:crypto';

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);

const tallyOf = ({ piece, dealt, taken, repaired, kills, casts, health }) => [
  piece,
  dealt,
  taken,
  repaired,
  kills,
  casts,
  health,
];

function pieceOf({ id, of, level, place, items = [] }) {
  const where = place.on === 'board' ? [place.tile.x, place.tile.z, place.facing] : [place.on, place.slot];
  return [id, of, level, where, items.map((item) => [item.part, item.level])];
}

/** Pieces and tallies are too many to read, so they are digested. */
export function observe(view) {
  if ('bout' in view) {
    const { bout, phase, report } = view;
    const tallies = report?.machines.map((side) => side.map(tallyOf));
    return `bout ${bout} ${phase}${report ? `: winner ${report.verdict.winner}, tallies ${digest(tallies)}` : ''}`;
  }
  const each = (read) => view.seats.map(read).join('/');
  const fought = view.history.at(-1)?.seats ?? [];
  const tallies = fought.map(({ machines, leaks }) => [
    machines.map(tallyOf),
    leaks.map(({ enemy, tick, life }) => [enemy, tick, life]),
  ]);
  return [
    `round ${view.round} ${view.battle?.kind ?? view.phase}: life ${each((seat) => seat.life)}`,
    `credits ${each((seat) => seat.credits)}`,
    `pieces ${digest(view.seats.map((seat) => seat.pieces.map(pieceOf)))}`,
    `last battle ${digest(tallies)}`,
    ...(view.results ? [view.results.won ? 'won' : 'lost'] : []),
  ].join(', ');
}
