/** The small signs that recur on every card. */
import type { Level } from '../../content/schema/terms.ts';
import { ui } from '../text/ui.ts';
import { Icon } from '../kit/Icon.tsx';
import { ICONS } from '../kit/icons.ts';
import styles from './marks.module.css';

export function tierColour(tier: number): string {
  return `var(--tier-${tier})`;
}

export function TierMark({ tier, isBrief = false }: { tier: number; isBrief?: boolean }) {
  return (
    <span className={styles.tier} style={{ background: tierColour(tier) }}>
      {ui(isBrief ? 'common.tierBrief' : 'common.tier', { tier })}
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

/** What something costs to buy, which may be nothing. */
export function Cost({ credits, balance }: { credits: number; balance: number }) {
  if (credits === 0) return <span className={styles.free}>{ui('shop.free')}</span>;
  return <Price credits={credits} short={credits > balance} />;
}
