import { content } from '../../../content/index.ts';
import { liveryColour } from '../../scene/models/liveries.ts';
import { bondIcon } from '../icons.ts';
import { Icon } from '../kit/Icon.tsx';
import styles from './BondBadge.module.css';

/** A foundry is a hexagon in its own colour, and a role is a pale square. It is 1.5 em across. */
export function BondBadge({ bond, lit = true }: { bond: string; lit?: boolean }) {
  const { kind } = content.bonds.get(bond);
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
