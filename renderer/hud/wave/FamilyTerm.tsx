import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { familyIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import styles from './FamilyTerm.module.css';

/** A family of the Rust, and the question that it asks of a board. */
export function FamilyTerm({ family }: { family: string }) {
  const { question } = shownRuleset().families.get(family);
  const name = nameOf('family', family);
  const tip = (
    <Tip title={name} aside={ui(`questions.${question}.name`)}>
      {ui(`questions.${question}.answer`)}
    </Tip>
  );
  return (
    <Term className={styles.family} side="left" tip={tip}>
      <Icon of={familyIcon(family)} />
      <span>
        <b>{name}</b>
        <span className={styles.ask}>{ui(`questions.${question}.ask`)}</span>
        <span className={styles.brief}>{ui(`questions.${question}.name`)}</span>
      </span>
    </Term>
  );
}
