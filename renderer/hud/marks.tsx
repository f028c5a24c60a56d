/** The small signs that recur on every card. */
import type { Level } from '../../content/schema/terms.ts';
import { ui } from '../text/ui.ts';
import { Icon } from './kit/Icon.tsx';
import { ICONS } from './kit/icons.ts';
import styles from './marks.module.css';

export function tierColour(tier: number): string {
  return `var(--tier-${tier})`;
}

export function TierMark({ tier }: { tier: number }) {
  return (
    <span className={styles.tier} style={{ background: tierColour(tier) }}>
      {ui('common.tier', { tier })}
    </span>
  );
}

export function Stars({ level }: { level: Level }) {
  return (
    <span className={styles.stars} role="img" aria-label={ui('common.rank', { rank: level })}>
      {Array.from({ length: level }, (_, star) => (
        <Icon key={star} of={ICONS.rank} />
      ))}
    </span>
  );
}

/** `short` marks a price that the player cannot pay. */
export function Price({ credits, short = false }: { credits: number; short?: boolean }) {
  return (
    <span className={styles.price} data-short={short || undefined}>
      <Icon of={ICONS.credits} />
      {credits}
    </span>
  );
}
