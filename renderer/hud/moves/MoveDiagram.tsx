import type { Tile } from '../../../sim/board/tile.ts';
import type { Aim, Move } from './moves.ts';
import styles from './Moves.module.css';

const [WIDTH, DEPTH] = [8, 5];
const TILES = Array.from({ length: WIDTH * DEPTH }, (_, index) => ({
  x: index % WIDTH,
  z: Math.floor(index / WIDTH),
}));
const FOE = { x: 6, z: 2 };
/** The nearest first. */
const MACHINES = [
  { x: 5, z: 2 },
  { x: 3, z: 1 },
  { x: 2, z: 3 },
  { x: 0, z: 1 },
];
const SUMMONED = [
  { x: 6, z: 0.5 },
  { x: 6, z: 3.5 },
  { x: 4.8, z: 4 },
];
const HEXAGON = '1,0 0.5,0.87 -0.5,0.87 -1,0 -0.5,-0.87 0.5,-0.87';

/** One move on a small board, to scale and in a loop. It uses the field's own markers: squares for machines, hexagons for the Rust. */
export function MoveDiagram({ move }: { move: Move }) {
  const centres = move.kind === 'summon' ? [] : centresOf(move.aim).slice(0, move.count);
  const radius = move.kind === 'summon' ? 0 : move.radius;
  const isHit = ({ x, z }: Tile) =>
    centres.some((centre) => Math.hypot(x - centre.x, z - centre.z) <= radius);
  return (
    <svg className={styles.diagram} viewBox={`-0.5 -0.5 ${WIDTH} ${DEPTH}`} aria-hidden>
      <Squares tiles={TILES.filter(({ x, z }) => (x + z) % 2 === 0)} size={1} className={styles.light} />
      <Squares tiles={TILES.filter(isHit)} size={1} className={styles[move.kind]} />
      <Squares tiles={MACHINES.filter((tile) => !isHit(tile))} size={0.6} className={styles.machine} />
      <Squares tiles={MACHINES.filter(isHit)} size={0.6} className={styles.victim} />
      <Hexagon at={FOE} size={0.7} className={styles.foe} />
      {move.kind === 'summon' &&
        SUMMONED.slice(0, move.count).map((tile, index) => (
          <g key={index} className={styles.summon}>
            <Hexagon at={tile} size={0.36} className={styles.foe} />
          </g>
        ))}
    </svg>
  );
}

function centresOf(aim: Aim): Tile[] {
  if (aim === 'self') return [FOE];
  if (aim === 'farthest') return MACHINES.toReversed();
  return aim === 'nearest' || aim === 'other' ? MACHINES : [...MACHINES.slice(2), ...MACHINES.slice(0, 2)];
}

function Squares({ tiles, size, className }: { tiles: Tile[]; size: number; className: string | undefined }) {
  const outline = ({ x, z }: Tile) => `M${x - size / 2} ${z - size / 2}h${size}v${size}h${-size}z`;
  return <path className={className} d={tiles.map(outline).join('')} />;
}

function Hexagon({ at, size, className }: { at: Tile; size: number; className: string | undefined }) {
  return (
    <polygon className={className} points={HEXAGON} transform={`translate(${at.x} ${at.z}) scale(${size})`} />
  );
}
