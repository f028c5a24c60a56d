import { LIMITS } from '../../../sim/validation/limits.ts';
import { Field } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { together } from '../../text/together.ts';

const COUNTS = Array.from({ length: LIMITS.seats }, (_, count) => count);

/** Teammates for a solo run, which needs no lobby. */
export function BotsField({ value, onChange }: { value: number; onChange: (bots: number) => void }) {
  const label = together('bots.label');
  return (
    <Field label={label} note={together(value === 0 ? 'bots.alone' : 'bots.note', { count: value })}>
      <Segmented
        label={label}
        options={COUNTS}
        value={value}
        nameOf={(count) => (count === 0 ? together('bots.none') : String(count))}
        onChange={onChange}
      />
    </Field>
  );
}
