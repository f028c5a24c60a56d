import { kindOf, shownBoxOf } from './controls.ts';
import { focused } from './focus.ts';
import styles from './Pad.module.css';
import { useSampled } from './useSampled.ts';

const SAMPLE_MS = 30;

/** One ring over the page, which no panel can clip. On the board the tile cursor takes its place. */
export function FocusRing() {
  const style = useSampled(placeOfRing, SAMPLE_MS);
  return style && <div className={styles.ring} style={style} data-testid="focus-ring" />;
}

function placeOfRing() {
  const element = focused();
  const box = element && kindOf(element) !== 'board' && shownBoxOf(element);
  return box
    ? { left: box.left, top: box.top, width: box.right - box.left, height: box.bottom - box.top }
    : null;
}
