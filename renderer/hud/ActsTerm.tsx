import type { ComponentProps } from 'react';
import { Term } from '../kit/Term.tsx';
import { Tip } from '../kit/Tooltip.tsx';
import { actsRule, actsText, type ActsWord } from '../text/acts.ts';

/** One of the words that acts bring, which explains itself. Without children it shows its name. */
export function ActsTerm({
  word,
  children,
  ...rest
}: { word: ActsWord } & Omit<ComponentProps<typeof Term>, 'tip'>) {
  const name = actsText(`words.${word}.name`);
  return (
    <Term tip={<Tip title={name}>{actsRule(`words.${word}.help`)}</Tip>} {...rest}>
      {children ?? name}
    </Term>
  );
}
