import { QUESTIONS } from '../../../content/schema/terms.ts';
import { Tag } from '../../kit/Tag.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { useMatch } from '../../store/match.ts';
import { nameOf } from '../../text/describe/index.ts';
import { formatList } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import { waveText } from '../../text/wave.ts';
import styles from './Answers.module.css';

/** The questions of the Rust's families that these parts answer. A Skirmish has no Rust. */
export function Answers({ parts }: { parts: readonly string[] }) {
  const isSkirmish = useMatch(({ skirmish }) => skirmish !== null);
  const answered = QUESTIONS.map((question) => ({
    question,
    by: parts.filter((part) => shownRuleset().parts.get(part).answers.includes(question)),
  })).filter(({ by }) => by.length > 0);
  if (isSkirmish || answered.length === 0) return null;
  return (
    <p className={styles.answers} data-testid="answers">
      {waveText('answers.label')}
      {answered.map(({ question, by }) => (
        <Term
          key={question}
          side="left"
          tip={
            <Tip title={ui(`questions.${question}.ask`)}>
              <p>{ui(`questions.${question}.answer`)}</p>
              <p className={styles.by}>
                {waveText('answers.yours', { names: formatList(by.map((part) => nameOf('part', part))) })}
              </p>
            </Tip>
          }
        >
          <Tag tone="mint">{ui(`questions.${question}.name`)}</Tag>
        </Term>
      ))}
    </p>
  );
}
