import { useState, type ComponentProps } from 'react';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { showIfRefused } from '../../hud/act.ts';
import { TextInput } from '../../kit/Field.tsx';

interface SharedInputProps extends ComponentProps<'input'> {
  value: string;
  onCommit: (typed: string) => Promise<Answer>;
}

/** Text that the host keeps. It is sent on Enter or on leaving the field, and what is refused stays to be mended. */
export function SharedInput({ value, onCommit, ...input }: SharedInputProps) {
  const [typed, setTyped] = useState<string | null>(null);
  async function commit(field: Element): Promise<void> {
    if (typed !== null && (await showIfRefused(onCommit(typed), field))) setTyped(null);
  }
  return (
    <TextInput
      value={typed ?? value}
      enterKeyHint="done"
      onChange={(event) => setTyped(event.target.value)}
      onBlur={(event) => void commit(event.currentTarget)}
      onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      {...input}
    />
  );
}
