import { KEPT_FRAMES, type DrawnFrame } from '../scene/frameStats.ts';
import { t } from '../text/i18n.ts';
import styles from './DebugOverlay.module.css';

/** The graph's height, and its line, in milliseconds. */
const TALLEST = 50;
const SIXTY_A_SECOND = 1000 / 60;

/** A bar for each frame's time, with the part that was script at its foot. */
export function FrameGraph({ frames }: { frames: DrawnFrame[] }) {
  const bars = (heightOf: (frame: DrawnFrame) => number) =>
    frames
      .map((frame, index) => `M${KEPT_FRAMES - frames.length + index + 0.5} ${TALLEST}v${-heightOf(frame)}`)
      .join('');
  return (
    <svg
      className={styles.graph}
      role="img"
      aria-label={t('debug:graph')}
      viewBox={`0 0 ${KEPT_FRAMES} ${TALLEST}`}
      preserveAspectRatio="none"
    >
      <path className={styles.intervals} d={bars(({ interval }) => interval ?? 0)} />
      <path className={styles.scripts} d={bars(({ script }) => script)} />
      <path className={styles.goal} d={`M0 ${TALLEST - SIXTY_A_SECOND}H${KEPT_FRAMES}`} />
    </svg>
  );
}
