import { ELEMENTS, STATUSES } from '../../content/schema/terms.ts';
import { helpOf, nameOf, type TermKind } from '../text/describe/index.ts';
import { t } from '../text/i18n.ts';
import { Term } from './kit/Term.tsx';
import { Tip } from './kit/Tooltip.tsx';
import styles from './RuleText.module.css';

const TERMS = [
  ...STATUSES.map((id) => ({ kind: 'status', id, forms: `rules:statuses.${id}.forms` }) as const),
  ...ELEMENTS.map((id) => ({ kind: 'element', id, forms: `rules:elements.${id}.forms` }) as const),
];

/** Numbers and words, with what lies between them kept. */
const TOKENS = /([+−]?\d+(?:[.,]\d+)*%?|\p{L}+)/u;

export function RuleTip({ kind, id }: { kind: TermKind; id: string }) {
  return <Tip title={nameOf(kind, id)}>{helpOf(kind, id)}</Tip>;
}

/** Lines of a description, with their numbers picked out and their statuses and elements explained. */
export function RuleText({ lines }: { lines: readonly string[] }) {
  const terms = new Map(
    TERMS.flatMap((term) =>
      t(term.forms)
        .split(' ')
        .map((form) => [form, term] as const),
    ),
  );
  const dress = (token: string, index: number) => {
    if (/\d/.test(token))
      return (
        <b key={index} className={styles.number}>
          {token}
        </b>
      );
    const term = terms.get(token.toLowerCase());
    if (!term) return token;
    return (
      <Term
        key={index}
        className={styles.term}
        tabIndex={undefined}
        tip={<RuleTip kind={term.kind} id={term.id} />}
      >
        {token}
      </Term>
    );
  };
  return (
    <span className={styles.lines}>
      {lines.map((line, index) => (
        <span key={index}>{line.split(TOKENS).map(dress)}</span>
      ))}
    </span>
  );
}
