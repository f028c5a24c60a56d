import { isOwnLength, type RunLength } from '../../../content/schema/expeditionTuning.ts';
import { lengthsOf, roundsOf } from '../../../sim/expedition/calendar.ts';
import { Field } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { ui } from '../../text/ui.ts';

/** A pack words its own plans. */
export function LengthField({
  length,
  onChange,
}: {
  length: RunLength;
  onChange: (length: RunLength) => void;
}) {
  const values = { rounds: roundsOf(shownRuleset(), length) };
  return (
    <Field
      label={ui('newRun.length')}
      note={
        isOwnLength(length)
          ? ui(`lengths.${length}.note`, values)
          : t(`campaign:plans.${length}.note`, values)
      }
    >
      <Segmented
        label={ui('newRun.length')}
        options={lengthsOf(shownRuleset())}
        value={length}
        nameOf={(option) => (isOwnLength(option) ? ui(`lengths.${option}.name`) : nameOf('plan', option))}
        onChange={onChange}
      />
    </Field>
  );
}
