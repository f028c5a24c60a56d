import { helpOf, nameOf, type TermKind } from '../text/describe/index.ts';
import { Term } from '../kit/Term.tsx';
import { Tip } from '../kit/Tooltip.tsx';
import { splitRule, type Meaning } from './ruleWords.ts';
import styles from './RuleText.module.css';

export function RuleTip({ kind, id }: { kind: TermKind; id: string }) {
  return <Tip title={nameOf(kind, id)}>{helpOf(kind, id)}</Tip>;
}

/** Lines of a description, with their numbers picked out and whatever they name explained. */
export function RuleText({ lines }: { lines: readonly string[] }) {
  return (
    <span className={styles.lines}>
      {lines.map((line, index) => (
        <Line key={index} line={line} />
      ))}
    </span>
  );
}

function Line({ line }: { line: string }) {
  const pieces = splitRule(line).map(({ text, isNumber, meaning }, index) => {
    if (isNumber)
      return (
        <b key={index} className={styles.number}>
          {text}
        </b>
      );
    if (!meaning) return text;
    return (
      <Term key={index} className={styles.term} tabIndex={undefined} tip={<MeaningTip meaning={meaning} />}>
        {text}
      </Term>
    );
  });
  return <span>{pieces}</span>;
}

function MeaningTip({ meaning }: { meaning: Meaning }) {
  return (
    <Tip title={meaning.name}>
      {meaning.explain().map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Tip>
  );
}
