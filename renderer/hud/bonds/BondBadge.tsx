import { liveryColour } from '../../models/liveries.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { bondIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import styles from './BondBadge.module.css';

/** A foundry is a hexagon in its own colour, and a role is a pale square. It is 1.5 em across. */
export function BondBadge({ bond, lit = true }: { bond: string; lit?: boolean }) {
  const { kind } = shownRuleset().bonds.get(bond);
  return (
    <span
      className={styles.badge}
      data-kind={kind}
      data-lit={lit || undefined}
      style={{ '--tone': kind === 'foundry' ? liveryColour(bond) : 'var(--text-soft)' }}
    >
      <Icon of={bondIcon(bond)} />
    </span>
  );
}
