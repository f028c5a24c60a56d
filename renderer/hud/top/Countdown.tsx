import { useEffect, useState } from 'react';
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import { formatClock } from '../../text/numbers.ts';
import { Tag } from '../../kit/Tag.tsx';
import styles from './Countdown.module.css';

const URGENT_SECONDS = 10;

/** The one clock of a co-op run. It counts down from `ticks` as of its mounting, so key it by them. */
export function Countdown({ ticks }: { ticks: number }) {
  const [seconds, setSeconds] = useState(Math.ceil(ticks / TICKS_PER_SECOND));
  useEffect(() => {
    const end = performance.now() + (ticks / TICKS_PER_SECOND) * 1000;
    const timer = setInterval(
      () => setSeconds(Math.max(0, Math.ceil((end - performance.now()) / 1000))),
      200,
    );
    return () => clearInterval(timer);
  }, [ticks]);
  return (
    <Tag role="timer" tone={seconds <= URGENT_SECONDS ? 'red' : 'plain'} className={styles.clock}>
      {formatClock(seconds)}
    </Tag>
  );
}
