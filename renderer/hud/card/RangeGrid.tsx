import { isInShape, type Cover } from '../../../sim/board/range.ts';
import type { Facing } from '../../../sim/board/tile.ts';
import { ui } from '../../text/ui.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import styles from './RangeGrid.module.css';

const MOST_STEPS = 7;
const LEAST_ACROSS = 5;

/** The tiles that a weapon covers on open ground, turned the way that the unit faces. */
export function RangeGrid({ cover, facing }: { cover: Cover; facing: Facing }) {
  const reach = Math.min(cover.max, MOST_STEPS);
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const tiles = offsets
    .flatMap((x) => offsets.map((z) => ({ x, z })))
    .filter(({ x, z }) => (x === 0 && z === 0) || isInShape(cover, facing, x, z));
  const xs = tiles.map(({ x }) => x);
  const zs = tiles.map(({ z }) => z);
  const across = Math.max(LEAST_ACROSS, spanOf(xs), spanOf(zs));
  const startOf = (values: number[]) => Math.min(...values) - Math.floor((across - spanOf(values)) / 2);
  const tip = (
    <Tip title={ui(`shapes.${cover.shape}`)}>{ui(cover.lobbed ? 'sheet.lobbed' : 'sheet.direct')}</Tip>
  );
  return (
    <Term side="left" tip={tip}>
      <svg
        className={styles.grid}
        style={{ '--across': across }}
        viewBox={`${startOf(xs)} ${startOf(zs)} ${across} ${across}`}
        role="img"
        aria-label={ui(`shapes.${cover.shape}`)}
      >
        {tiles.map(({ x, z }) => (
          <rect
            key={`${x},${z}`}
            x={x + 0.07}
            y={z + 0.07}
            width={0.86}
            height={0.86}
            fill={x === 0 && z === 0 ? 'var(--text)' : 'var(--amber)'}
          />
        ))}
      </svg>
    </Term>
  );
}

function spanOf(values: number[]): number {
  return Math.max(...values) - Math.min(...values) + 1;
}
