import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { withPacks } from '../../text/packMark.ts';
import { ui } from '../../text/ui.ts';
import styles from './RunButtons.module.css';

/** It shows all through a match that is played with packs. */
export function PackMark() {
  const names = shownRuleset().packs.map(({ name }) => name);
  if (names.length === 0) return null;
  const label = withPacks(names);
  return (
    <Term
      className={styles.packs}
      side="bottom"
      aria-label={label}
      tip={<Tip title={label}>{ui('packs.apart')}</Tip>}
    >
      <Icon of={ICONS.pack} />
    </Term>
  );
}
