import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { Values } from '../text/i18n.ts';
import { ui, type GlossaryWord } from '../text/ui.ts';
import styles from './Term.module.css';
import { Tip, Tooltip, type Side } from './Tooltip.tsx';

interface TermProps extends ComponentProps<'span'> {
  tip: ReactNode;
  side?: Side;
}

/** Anything that explains itself on hover, focus or tap. A label is read out only on an element that has a role. */
export function Term({ tip, side, className, ...rest }: TermProps) {
  return (
    <Tooltip tip={tip} side={side} opensOnTap>
      <span
        tabIndex={0}
        data-term
        role={rest['aria-label'] && 'group'}
        className={clsx(styles.term, className)}
        {...rest}
      />
    </Tooltip>
  );
}

interface WordProps extends Omit<TermProps, 'tip'> {
  word: GlossaryWord;
  values?: Values;
}

/** A term of the glossary. Without children it shows its name. */
export function Word({ word, values, children, ...rest }: WordProps) {
  const name = ui(`glossary.${word}.name`);
  return (
    <Term tip={<Tip title={name}>{ui(`glossary.${word}.help`, values)}</Tip>} {...rest}>
      {children ?? name}
    </Term>
  );
}
