/** A gate that opens in mid-battle is announced in the wave's panel, and over the board as it is about to open. */
import type { WaveView } from '../../../sim/api/expeditionView.ts';
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { challengeText } from '../../text/challenges.ts';
import { useSampledFrame } from '../useSampledFrame.ts';
import styles from './LateGate.module.css';

type LateGate = NonNullable<WaveView['lateGate']>;

const WARNING_SECONDS = 3;

/** Null outside a battle. */
function useSecondsUntil({ second }: LateGate): number | null {
  const frame = useSampledFrame();
  return frame && second - Math.floor(frame.tick / TICKS_PER_SECOND);
}

export function LateGateNote({ lateGate }: { lateGate: LateGate }) {
  const seconds = useSecondsUntil(lateGate);
  const state = seconds === null ? 'coming' : seconds > 0 ? 'soon' : 'open';
  return (
    <b className={styles.note}>
      <Icon of={ICONS.gate} />
      {challengeText(`lateGate.${state}`, {
        gate: lateGate.gate + 1,
        second: lateGate.second,
        seconds: seconds ?? 0,
      })}
    </b>
  );
}

/** `className` is a banner's, which shows once and fades. */
export function LateGateBanner({
  lateGate,
  className,
}: {
  lateGate: LateGate;
  className: string | undefined;
}) {
  const seconds = useSecondsUntil(lateGate);
  if (seconds === null || seconds > WARNING_SECONDS) return null;
  return (
    <p className={className} style={{ color: 'var(--red)' }} aria-hidden>
      {challengeText('lateGate.banner', { gate: lateGate.gate + 1 })}
    </p>
  );
}
