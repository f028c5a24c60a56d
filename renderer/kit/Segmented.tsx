import { Radio } from '@base-ui/react/radio';
import { RadioGroup } from '@base-ui/react/radio-group';
import styles from './Segmented.module.css';

interface SegmentedProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  nameOf: (option: Value) => string;
  onChange: (option: Value) => void;
}

/** One choice among a few, all in view. */
export function Segmented<Value extends string | number | boolean>({
  label,
  options,
  value,
  nameOf,
  onChange,
}: SegmentedProps<Value>) {
  return (
    <RadioGroup<Value>
      className={styles.group}
      aria-label={label}
      value={value}
      onValueChange={(option) => onChange(option)}
    >
      {options.map((option) => (
        <Radio.Root key={String(option)} className={styles.option} value={option}>
          {nameOf(option)}
        </Radio.Root>
      ))}
    </RadioGroup>
  );
}
